//! The words of the lessons.

use crate::{game::lesson::Lesson, puzzle::Rules};

pub(super) struct Words {
    pub name: &'static str,
    /// Read before the board.
    pub teaching: &'static str,
    /// Shown above the board.
    pub task: &'static str,
    /// Shown when the board is finished.
    pub moral: &'static str,
}

pub(super) fn words(lesson: Lesson, rules: Rules) -> Words {
    match rules {
        Rules::Classic => usual(lesson),
        Rules::Nudge => with_nudges(lesson),
    }
}

fn usual(lesson: Lesson) -> Words {
    match lesson {
        Lesson::OnePress => Words {
            name: "One press",
            teaching: "Make all the reels show **the same digit**. Any digit will do.\n\n\
                Each reel has a button. A press turns every reel by **its distance from that button**: its own reel stays, \
                the neighbours move 1, the next ones 2. `B+` turns them up and `B-` down. After 9 comes 0.",
            task: "One press solves this. Find the reel whose two neighbours match. Are they one below it (press +) or one above (press -)?",
            moral: "The order of presses never matters. So a solution is just a **count for each button**, and you can work each one out.",
        },
        Lesson::Ramps => Words {
            name: "Ramps",
            teaching: "`A+` adds `0 1 2 3`, so it tilts the whole row. That makes A the button for a **ramp**, where every step is the same.\n\
                ```\n7 6 5 4   falls by 1: A+\n1 4 7 0   rises by 3: A- x3\n```\
                The count for A is **the first reel minus the second**. Reels wrap round, so a count of 7 is the same as -3: take the smaller.",
            task: "This is a ramp. Take the **first reel minus the second**, add or subtract 10 if that makes it smaller, and press A that often.",
            moral: "You never need the last button: it only undoes A.",
        },
        Lesson::Bends => Words {
            name: "Bends",
            teaching: "Most rows are not straight. A reel's **bend** is how far it stands above the average of its neighbours.\n\
                ```\n2 5 2   5 - (2+2)/2 = +3\n```\
                Each inner button straightens its own bend and no other, so **its count is its bend**.\n\n\
                A bend of 5 is as good as none, so add or subtract 5 until the count is between -2 and +2. Here +3 becomes -2.",
            task: "One inner reel is bent. For B and for C, take **its reel minus the average of its neighbours**, then add or subtract 5 until it is between -2 and +2.",
            moral: "Once no reel is bent, what is left is a ramp, and you know how to finish one of those.",
        },
        Lesson::Counting => Words {
            name: "The whole method",
            teaching: "**1.** Each inner button: its bend, between -2 and +2.\n\
                **2.** Then A: the first reel minus the second, **plus the inner counts**, between -5 and +5.\n\
                ```\nReels: 1 5 5 1\nB = 5 - (1+5)/2 = +2\nC = 5 - (5+1)/2 = +2\nA = 1 - 5 + 2 + 2 = 0\n```\
                Or simply press the inner buttons, and read A off the ramp that is left.",
            task: "Straighten **B**, then **C** (reel minus the average of its neighbours, between -2 and +2). Then flatten the ramp with **A**.",
            moral: "That solves every board in base 10, of any length. One more trick makes it par every time.",
        },
        Lesson::Fives => Words {
            name: "The trick of fives",
            teaching: "Five presses of one button do the same as five of any other. So you may move **two** counts by 5 each.\n\n\
                Work out every count before you press. If A and the biggest other count come to **more than 5 presses** together, \
                move both by 5, toward and past 0.\n\
                ```\nA+5 B-1   6 presses\nA 0 B+4   4 presses\n```",
            task: "Work out B, C and A **before pressing**. If A and the biggest other count come to more than 5 presses, move both by 5.",
            moral: "That is the whole method: you can now make par on any daily from Monday to Saturday. The last lesson is for Sundays.",
        },
        Lesson::Halves => Words {
            name: "Base 9",
            teaching: "Sunday's reels go from 0 to 8. The sums are the same, but counts wrap at **9** and end up between -4 and +4.\n\n\
                A bend may now end in a half. Move it toward and past 0 by **4.5**.\n\
                ```\n+2.5 becomes -2\n-0.5 becomes +4\n+7   becomes -2\n```\
                There is no trick of fives here: these counts are always par.",
            task: "Find the bends of B, C and D. Move a half by **4.5** and anything beyond 4 by **9**. Then flatten the ramp with A.",
            moral: "You are ready for both classic boards: `/practice` has ten reels as Saturday and nine as Sunday.",
        },
        Lesson::NudgeReels => Words {
            name: "Nudges",
            teaching: "A **nudge** turns just one reel by 1. Choose **Nudge +** (up) or **Nudge -** (down), then the reel's letter. \
                Your moves are counted in **strokes**: a press costs 1 and a nudge costs 2. \
                Nudges alone can finish **any board**: pick a digit, and nudge every other reel until it shows that digit. \
                `NB-1` means nudge reel B down once.\n\
                ```\nReels: 4 5 4 4\nNB-1   2 strokes\n```",
            task: "Find the digit that shows most often. Choose **Nudge +** or **Nudge -**, then a letter, to bring each other reel to it.",
            moral: "Nudges can finish any daily, so you can play today's now. Undo and Reset give your strokes back, so trying things is free. The next lessons use presses to save strokes.",
        },
        Lesson::TwoHalves => Words {
            name: "Between two halves",
            teaching: "A **half** is a bend that ends in .5. In base 9 it costs up to four presses. \
                Nudging a reel up adds 1 to its own bend, and takes 0.5 from the bend on each side. Nudging it down does the opposite. \
                So look for **a reel between two halves**. If both are above 0, nudge it up. If both are below 0, nudge it down. \
                Then work out the bends again.\n\
                ```\nReels: 2 1 1 1 2\nBends: -0.5 0 -0.5\nB+4 D+4    8 strokes\nNC-1 C-1   3 strokes\n```",
            task: "The bends of B and D are halves. Nudge **C** up if they are above 0, or down if they are below 0. Then work out the bends again, and finish with presses.",
            moral: "A nudge costs 2 strokes, so keep it only if it saves more than two presses. If it does not, Undo gives the strokes back.",
        },
        Lesson::TwoNudges => Words {
            name: "Two nudges together",
            teaching: "Sometimes two halves have **three reels between them**. A nudge next to one half only moves that half to the middle reel. \
                But a second nudge, next to the other half, clears both. \
                So nudge **the first and the last** of the three reels: up if the half next to it is above 0, and down if it is below 0.\n\
                ```\nReels: 4 3 1 1 1 3 4\nBends: +0.5 -1 0 -1 +0.5\nPresses alone   10 strokes\nNC+1, presses   11 strokes\nNC+1 NE+1 D-1   5 strokes\n```",
            task: "The bends of B and F are halves. Nudge **C** up if B's is above 0, or else down. Nudge **E** up if F's is above 0, or else down. Then work out the bends again, and finish with presses.",
            moral: "A nudge that saves nothing alone can be one of a good pair. No rule here finds par on every board, so try your own ideas in `/practice`.",
        },
        Lesson::OneMarble => Words {
            name: "One marble",
            teaching: "Turn the dots into the **target** pattern by dropping marbles into the holes.\n\n\
                Each dot is a gate. It sends the marble **the way of its arrow**, then flips its arrow and its colour. \
                A marble that leaves by the outer side of a top corner falls straight to the gate below. You cannot take a marble back out.",
            task: "One marble solves this. The gates marked `*` must flip: drop it into the hole above the top one.",
            moral: "The order of marbles never matters. So a solution is just a **count for each hole**, and you can find it row by row.",
        },
        Lesson::TopRow => Words {
            name: "The top row",
            teaching: "A top gate flips only when a marble goes into **its own hole**.\n\n\
                So always begin the same way: drop **one marble** above each top dot that is wrong, and ignore the rows below.",
            task: "Drop **one** marble above each top gate marked `*`.",
            moral: "Here the other rows came right by themselves. Usually they need mending next.",
        },
        Lesson::Pairs => Words {
            name: "The middle row",
            teaching: "**Two marbles** in one hole leave the top row as it was. One goes each way, so they flip the middle dots that touch that hole's gate.\n\
                ```\nA A   the left dot\nB B   both dots\nC C   the right dot\n```",
            task: "The top row is right. Mend the middle with **two** marbles: A for the left dot, B for both, C for the right.",
            moral: "Singles for the top, pairs for the middle. You can guess what the bottom takes.",
        },
        Lesson::Fours => Words {
            name: "The bottom row",
            teaching: "**Four marbles** in one hole leave the top two rows as they were, and flip two bottom dots.\n\
                ```\nA x4   left and middle\nB x4   left and right\nC x4   middle and right\n```\
                By this stage either two bottom dots are wrong or none is.",
            task: "Two bottom dots are wrong. Use **four** marbles: A for left and middle, B for left and right, C for middle and right.",
            moral: "You have all three tools. Next, put them together.",
        },
        Lesson::AllRows => Words {
            name: "The whole method",
            teaching: "**1.** Top row: single marbles.\n**2.** Middle row: a pair.\n**3.** Bottom row: a four.\n\n\
                Look again after each step, because mending one row disturbs those below it.",
            task: "Mend the top with **singles**, then the middle with a **pair**, then the bottom with a **four**.",
            moral: "That solves every board, and on three holes it makes par four times out of five. One trick catches the rest.",
        },
        Lesson::Shortcut => Words {
            name: "The shortcut",
            teaching: "Eight marbles in one hole change nothing, and nor do two in every hole. So **add 2 to every count**, \
                wrapping at 8, and you have another solution. There are four, and the shortest is par.\n\
                ```\nA B C\n3 2 6   11 marbles\n5 4 0    9\n7 6 2   15\n1 0 4    5  par\n```",
            task: "Solve it by rows **on paper first**. Then add 2 to every count, wrapping at 8, three times over, and play the shortest. Show working does it with you.",
            moral: "That is par on any board. Wider ones work the same way, with more pairs and fours: try them in `/practice`.",
        },
        Lesson::NudgeGates => Words {
            name: "Nudges",
            teaching: "A **nudge** flips just one gate. The gates are numbered from 1, row by row, and each has a button: `N1`, `N2` and so on. \
                Your moves are counted in **strokes**: a marble costs 1 and a nudge costs 2. \
                A gate is **wrong** if its colour is not the one in the target. Nudges alone can finish **any board**: nudge each wrong gate once.\n\
                ```\n1   2   3\n  4   5\n6   7   8\n\nWrong gates: 1 5\nN1 N5   4 strokes\n```",
            task: "Nudge each wrong gate once. `N1` to `N3` are the top row, `N4` and `N5` the middle, and `N6` to `N8` the bottom.",
            moral: "Nudges can finish any daily, so you can play today's now. Undo and Reset give your strokes back, so trying things is free. The next lessons use marbles to save strokes.",
        },
        Lesson::MarbleOrNudge => Words {
            name: "Marble or nudge?",
            teaching: "Many marbles can cost more than a few nudges. Follow a marble with your eye before you drop it. \
                It **fixes** each wrong gate that it passes, and **breaks** each right one. \
                Drop it if it **fixes more than it breaks**. When no marble does, nudge the gates that are still wrong. \
                Here a marble in B fixes two gates and breaks one:\n\
                ```\nWrong gates: 2 4\nB passes: 2 4 6\nN2 N4   4 strokes\nB1 N6   3 strokes\n```",
            task: "Drop a marble that **fixes more gates than it breaks**, and look again. When no marble does, nudge the gates that are still wrong.",
            moral: "This works on a board of any width, but it does not always make par. The next lesson shows one way to do better.",
        },
        Lesson::Steering => Words {
            name: "Steer a marble",
            teaching: "A nudge turns a gate's arrow, so a nudge **before** a marble sends that marble the other way. \
                The marble then flips the gate back. So you can **steer** a marble at a gate that is already right, and the gate ends up right again. \
                Here gate 5 would send the marble to gate 7, but it is needed at gate 8:\n\
                ```\nWrong gates: 3 8\nC passes: 3 5 7\nAfter N5, C passes: 3 5 8\nN3 N8   4 strokes\nN5 C1   3 strokes\n```",
            task: "Follow a marble from the wrong top gate. Nudge the **middle gate** on its way **first**, so that it will reach the wrong bottom gate. Then drop it.",
            moral: "With nudges, the order of your moves matters. No rule here finds par on every board, so try your own ideas in `/practice`.",
        },
    }
}

/// Replaces what a lesson on presses says that is not true once there are nudges.
fn with_nudges(lesson: Lesson) -> Words {
    let usual = usual(lesson);
    match lesson {
        Lesson::OnePress => Words {
            moral: "On Reels the order of moves never matters. The next lesson shows a move that can finish any board.",
            ..usual
        },
        Lesson::Counting => Words {
            moral: "This method solves every daily in base 10, where the reels go from 0 to 9. One more trick can save presses.",
            ..usual
        },
        Lesson::Fives => Words {
            moral: "In base 10, this trick gives the fewest presses that work without a nudge. Next come reels with nine digits, where nudges help much more.",
            ..usual
        },
        Lesson::Halves => Words {
            teaching: "In **base 9** the reels go from 0 to 8. The sums are the same, but counts wrap at **9** and end up between -4 and +4. \
                A bend may now end in .5. If it does, subtract **4.5** when it is above 0, and add 4.5 when it is below 0. \
                There is no trick of fives here.\n\
                ```\n+2.5 becomes -2\n-0.5 becomes +4\n+7   becomes -2\n```",
            moral: "These counts are the fewest presses that work without a nudge. The next lesson shows how a nudge can beat them.",
            ..usual
        },
        Lesson::OneMarble => Words {
            teaching: "Turn the dots into the **target** pattern by dropping marbles into the holes. \
                Each dot is a gate. It sends the marble **the way of its arrow**, then flips its arrow and its colour. \
                A marble that leaves by the outer side of a top corner falls straight to the gate below. \
                Undo takes a marble back, at no cost.",
            moral: "A marble flips every gate that it passes. The next lesson shows a move that can finish any board.",
            ..usual
        },
        Lesson::TopRow => Words {
            teaching: "The next few lessons use marbles alone. A marble flips a top gate only when it goes into **that gate's own hole**. \
                So begin by dropping **one marble** above each top dot that is wrong, and ignore the rows below.",
            moral: "On this board, fixing the top row is enough. Usually the rows below need fixing next.",
            ..usual
        },
        Lesson::Fours => Words {
            teaching: "**Four marbles** in one hole leave the top two rows as they were, and flip two bottom dots. \
                On a daily with three holes, if you have not nudged, either two bottom dots are now wrong or none is.\n\
                ```\nA x4   left and middle\nB x4   left and right\nC x4   middle and right\n```",
            ..usual
        },
        Lesson::AllRows => Words {
            moral: "This method solves every daily with three holes, with no nudge. One trick can save marbles.",
            ..usual
        },
        Lesson::Shortcut => Words {
            teaching: "Eight marbles in one hole change nothing, and nor do two in every hole. So **add 2 to every count**, \
                wrapping at 8, and you have another solution. With three holes there are four such solutions. Play the shortest.\n\
                ```\nA B C\n3 2 6   11 marbles\n5 4 0    9\n7 6 2   15\n1 0 4    5  shortest\n```",
            moral: "With three holes, the shortcut gives the fewest marbles that work without a nudge. The next lesson shows how nudges can beat that.",
            ..usual
        },
        _ => usual,
    }
}
