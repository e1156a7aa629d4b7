"""The keywords of free text, by kind. A game adds its own in `Game.cue_words`.

Phrases are separated by commas, and written without apostrophes. "flip/s/ped" stands for flip,
flips and flipped. The longest phrase wins, and one phrase may be of several kinds. A phrase marked
with ? is so common in chatter that it counts only if every word of its clause is known.
"""

from collections.abc import Mapping
from enum import Enum

from referee.core.clues import Cue

CUE_WORDS: Mapping[Enum, str] = {
    Cue.TO: "to, for, in, on, goes to, went to, is in",
    Cue.BY: "by",
    Cue.AGAINST: "against, over, vs, versus",
    Cue.IT: "one back, it/s, that/s, this, one/s, another",
    Cue.WAS: "was, were",
    Cue.NOT: "not, isnt, wasnt, didnt, doesnt, hasnt, never, instead of, rather than",
    Cue.BUT: "but, only, except",
    Cue.WON: """win/s/ner, won, victory, victorious, highest, high card, best card, too high, w,
        ftw, ties it, tied it, evens it, levels it, was right, is right, correctly, successfully,
        nailed it, clinch/es/ed, pulled it off""",
    Cue.GOT: """get/s, got, take/s/n, took, steal/s, stole, grab/s/bed, snag/s/ged, bag/s/ged,
        score/s/d, make/s, made, give/n, add, mark, chalk, has it, had it, did it""",
    Cue.POINT: "one more, point/s, pt/s, again, plus one, plus 1, +1",
    Cue.BEAT: "beat/s/en, defeat/s/ed, thrash/es/ed, crush/es/ed, destroy/s/ed, smash/es/ed",
    Cue.LOST: "lose/s, lost, loss, loser?",
    Cue.FAILED: """thought he had, thought she had, wrong/ly, incorrect/ly, false/ly, fail/s/ed,
        bust/s/ed, blew it, miss/es/ed, bad, messed up, screwed up, too early, too soon, short,
        mistaken, didnt have, did not have, doesnt have, didnt get it, didnt make it,
        wasnt right""",
    Cue.NOBODY: """nobody/s, no one/s, noone, none, neither, no winner/s, no point/s, tie/s/d,
        draw?, a draw, drawn?, a wash, a push, push?, dead?""",
    Cue.VOID: """void/ed, misdeal/t, redeal/t, deal again, deadlock/ed, stalemate, scrap/ped,
        abandon/ed, throw it in, throw in, thrown in, start over, doesnt count, do over""",
    Cue.CONCEDES: """concede/s/d, resign/s/ed, forfeit/s/ed, give/s up, gave up, giving up,
        surrender/s/ed, fold/s/ed""",
    Cue.MEND: """miscount/ed, miscalculated, recount, actually, oops, whoops, sorry, wait, no, nope,
        mean/t, should be, shouldve been, should have been, should say, should of been,
        supposed to be, really, change/d, correct, correction, fix, edit, typo, mistake, mistyped,
        misread, my bad, thats wrong, should have got/ten, should have gone, should have had,
        should have scored, should have said, should read, should go, hold on, hang on, instead""",
    Cue.MISSED: "missed, forgot/ten, skipped, left out, insert",
    Cue.LAST: "last, previous, prev, latest",
    Cue.REVERSED: """other way, wrong way, backwards, reversed, mixed up, swap the scores,
        switch the scores, flip the scores""",
    Cue.UNDO: """undo, go back, take back, take it back, take that back, scratch, scrap that,
        delete, erase, remove, cancel, revert, roll back, rollback, strike that, step back,
        back up?, backup?, back?, oops?, whoops?, mistake?, typo?, wrong?, thats wrong?, my bad?,
        thats not right?, ignore?, forget?, never mind?, nevermind?, nvm?, off?, away?, twice?,
        accident?, accidentally?, didnt mean, get rid of?""",
    Cue.REDO: "redo, put it back, put that back",
    Cue.RENAME: "rename, name, spelled, spelt, spelling",
    Cue.MATCH: "match, overall, whole thing, series",
    Cue.JOINS: """going to join, will be joining, will be playing, would like to play,
        would like to join, join/s/ed/ing, rejoin/s/ed, add/ed/ing, in, is in, playing, plays,
        new player, want/s to play, want/s to join, want/s in, will play, will join,
        is going to play, gonna play, gonna join, sits down, sat down, sitting in, back, returns,
        arrived, take/s over, taking over, replace/s/d, replacing, welcome""",
    Cue.LEAVES: """going to stop, going to quit, will be leaving, doesnt want to play,
        does not want to, leave/s, leaving, left, out, quit/s/ting, bed, bedtime, sleep, home, gone,
        bye, goodbye, is done, is finished, remove, drop/s/ped/ping, off, stop/s/ped/ping,
        had enough, retire/s/d, has to go, had to go, has to leave, needs to go, needs to leave,
        had to leave, must go, got to go, want/s to stop, want/s to leave, want/s to quit,
        want/s out, going to leave, going to sit out, gonna sit out, going home, gotta go,
        going to bed, going to sleep, not playing, isnt playing, done playing, stopped playing,
        no longer playing, without, done?, nap, a break""",
    Cue.TARGET: """first to, first one to, race to, target, play/ing to, play/ing up to, go to,
        going to?, up to?, play/ing until, play/ing till, go until""",
    Cue.BEST_OF: "best of, best out of, best?",
    Cue.LONGER: "extend, shorten, make it, play/ing, do, change, raise, lower, limit, stop after",
    Cue.MORE: "more, extra",
    Cue.FINISH: """were done, we are done, all done, were finished, we are finished, call it quits,
        game/s over, game is over, match over, match is over, end the, end this, stop playing,
        done playing, wrap it up, wrap up, finish/ed?, done?, end?, enough?, thats it?,
        thats all?, call it?, call it here, call it there, no more?""",
    Cue.GOODNIGHT: """bye?, goodbye?, goodnight, good night, save?, quit?, stop/ping?,
        call/ing it a day, call/ing it a night, have to stop, have to go, need to stop, gotta stop,
        gotta go, had enough, pack it in, packing up""",
    Cue.REMATCH: """rematch, new game, new match, another game, another match, play again, go again,
        start again, start over, one more?, again?, restart""",
    Cue.HEDGE: """hates, loves, likes, due, if, unless, when, whenever, will, wont, would/nt/ve,
        could/nt/ve, should/nt/ve, might, may, maybe, must, can/t/not, dont, gonna, going to, gotta,
        about to, has to, have to, had to, to win, to beat, to lose, need/s/ed, want/s/ed, wanna,
        hope/s, hoping, wish/es, bet, think/s/ing, thought, probably, perhaps, almost, nearly,
        always, usually, every, ever, keep/s, yet, still, better, try/ing, tries, tried,
        cheat/s/ed/ing/er, yesterday, tomorrow, ago, earlier, later, soon, used to, last time,
        last week, last night, last year, next time, imagine, suppose, pretend, kidding, jk,
        deserve/s/d, whoever, says, everything""",
    Cue.ASKING: """who/s/se, what/s, which, where/s, how/s, why, how do i, how do we, how to,
        how can i, can i, how does, what happens, how to play, how do you play, how do we play""",
    Cue.REQUEST: "can you, could you, would you, can we, could we, shall we, how about",
    Cue.STANDING: """score/s, scoreboard, total/s, tally, standing/s, winning, losing, ahead,
        behind, lead/s/er/ing, turn, move, status, recap, summary, repeat, dealer?, last?""",
    Cue.TABLE: "table, board, showing, face up, faceup, blocked",
    Cue.HELP: """help, instructions, command/s, option/s, how do i, how do we, how to, how can i,
        type, can i, confused, stuck""",
    Cue.RULES: """rule/s, allowed, legal, worth, beats, aces, how to play, how do you play,
        how do we play, what happens, how does""",
    Cue.PRINT: "print/out",
}

# Filler words. They mean nothing, and do not make a clause count as partly unknown.
SMALL_WORDS = """
    a, an, the, of, is, are, am, be, been, has, have, had, having, with, from, at, as, as well, and,
    then, so, also, too, now, just, there/s, here/s, he/s, she/s, him, his, her/s, they, them,
    their/s, i, im, we, us, our, me, my, himself, herself, own, lets, please, pls, ok/ay, k, yes,
    yeah, yep, yup, right, alright, oh, oh no, ah, um, uh, hmm, well, lol, haha, yay, woo, finally,
    easily, already, time, card/s, all, both, each, new, next, entry, line, thing, result, person,
    player/s, today, tonight, night, day, did, does, goes, went, put, said, typed, entered, around,
    up, down, between, guys, everyone
"""
# Ordinary words that must not be taken for a typo, or for a new player's name.
EVERYDAY_WORDS = """
    about, after, any, anymore, asks, because, before, being, bit, called, came, count, deal, named,
    come/s, coming, even, feel, fine, fun, go, going, good, great, hang, hard, hate, heading, hey,
    hold, into, know, least, let, like, little, long, look/s, lot, love, luck/y, man, many, much,
    nice, old, once, or, other, ready, same, saw, say/s, see, sit/s/ting, some, sure, tea, tell,
    than, thanks, these, those, tired, top, ugh, very, watch, way, what a, while, wine, wow,
    you/r/re
"""
# A line that starts with one of these asks something.
QUESTION_OPENERS = "is, isnt, are, am, was, did, do, does/nt, has, have, can, should, will, when"
