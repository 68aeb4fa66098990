## Hints: five words at most.

hint-walk = Drag to walk
hint-roll = Double-tap to roll
hint-jump = Hold to leap
hint-flick = Flick up to jump
hint-walk-keys = Arrow keys to walk
hint-roll-keys = Shift to roll
hint-jump-keys = Space to jump
hint-talk-keys = Enter
hint-walk-pad = Left stick to walk
hint-roll-pad = Left button to roll
hint-jump-pad = Bottom button to jump
hint-talk-pad = Top button

## The pause card

pause-title = Cat nap
pause-resume = Keep going
pause-home = Home
pause-guides = Guides
pause-left-handed = Left paw
pause-right-handed = Right paw
pause-steady-camera = Steady
pause-lively-camera = Lively

## The Town

quest-list = Quests
quest-tally = { $done } / { $total }
quest-count = { $text } ({ $found }/{ $total })
quest-return = Take them to { $name }
quest-done = Done!
quest-all-done = All done. Time for a nap.
race-clock = { $seconds } s · { $passed }/{ $total }
race-go = Go!
news-done = Quest done: { $title }
news-got =
    { $count ->
        [one] { $item }!
       *[other] { $item } × { $count }!
    }

## Guides: $device is touch, upright (touch, with the phone upright), keys or pad.

guide-close = Got it
guide-next = More
guide-paws-title = On four paws
guide-paws =
    { $device ->
        [keys] Arrows walk and Space jumps. Shift rolls, fastest downhill. Enter talks.
        [pad] Tilt further to go faster. Bottom button jumps, left rolls, top talks.
        [upright] Drag further to go faster. Flick up to jump. Double-tap to roll downhill.
       *[touch] Drag further to go faster. The arrow jumps. Double-tap to roll downhill.
    }
guide-flip-title = Double jump
guide-flip =
    { $device ->
        [keys] Press Space again in the air to flip higher and further.
        [pad] Press the bottom button again in the air to flip higher and further.
        [upright] Flick up, or press the arrow, again in the air to flip higher.
       *[touch] Press the arrow again in the air to flip higher and further.
    }
guide-climb-title = Climbing
guide-climb =
    { $device ->
        [keys] Hold an arrow key into a waffle wall to climb it. Rest before the bar runs out!
        [pad] Push the stick into a waffle wall to climb it. Rest before the bar runs out!
       *[touch] Drag into a waffle wall to climb it. Rest before the bar runs out!
    }
guide-bike-title = The bike
guide-bike =
    { $device ->
        [keys] Tab hops on and off. Arrows steer. Hold Space to pedal, and ease off to turn.
        [pad] A shoulder button hops on. The bottom button pedals; ease off to turn.
       *[touch] The bike button hops on. Drag to ride. Hold the pedal for speed; ease off to turn.
    }
guide-jet-title = The jetpack
guide-jet =
    { $device ->
        [keys] Press Tab until you wear it. Hold Space to fly, and land to refuel.
        [pad] A shoulder button puts it on. Hold the bottom button to fly; land to refuel.
       *[touch] Press the ride button until you wear it. Hold the flame to fly; land to refuel.
    }

## The Sky

sky-count = { $collected } / { $total }
sky-gather =
    { $total ->
        [one] Find the sprinkle!
       *[other] Gather all { $total } sprinkles!
    }
sky-race = Race through { $total } rings!
sky-chase = Catch that donut hole { $total } times!
sky-herd = Roll { $total } gumballs home!
sky-time = { $minutes }:{ $seconds }
sky-won-title = Well sprinkled!
sky-won-aim = Roll it in { $time } for three stars
sky-won-best = Your best is { $time }
sky-lost-title = Gone stale!
sky-next = Next
sky-again = Again
sky-worlds = Worlds

## The title

title-play = Play
title-continue = Continue

## Trouble with the save

notice-restored = Your save was damaged, so the one just before it is back. Nearly nothing is lost.
notice-lost = Your save was damaged and there was no spare. It has been set aside, and this is a new game.
notice-settings-lost = Your settings were damaged and have been set aside. Please check them.
notice-newer = Your save is from a newer Knead. It is safe, but this play won’t be saved. Please update!
notice-unreadable = Your save can’t be opened just now. It is untouched, but this play won’t be saved.
notice-in-use = Knead is already open in another window, so this play won’t be saved.
notice-unwritable = Can’t save! Is the storage full? Your last save is safe, and Knead will keep trying.
