"""The Mixing Bowl: a seaside resort inside, and the sea bed on its blue glaze."""
