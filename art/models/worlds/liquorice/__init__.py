"""The Liquorice Loop: a night race through a town of allsorts."""
