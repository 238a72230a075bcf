package english

import (
	"regexp"
	"strings"
)

// Coins, dice, clashes and votes.

// resultRow begins a line of a results table (CR 706.3a).
var resultRow = regexp.MustCompile(`^\d+(—\d+|\+)? \| `)

var (
	// results is "1—9 |", "20 |" or "15+ |". It lowers to the least and the most, which is -1 if there is none.
	results = scanned("results", func(in *paragraph, at int) ([2]int, int) {
		rest := in.words[at:]
		least, ok := digits(strings.TrimSuffix(rest[0], "+"))
		switch {
		case !ok:
		case len(rest) > 1 && rest[1] == "|":
			return [2]int{least, pick(strings.HasSuffix(rest[0], "+"), -1, least)}, 2
		case len(rest) > 3 && rest[1] == "—" && rest[3] == "|":
			if most, ok := digits(rest[2]); ok {
				return [2]int{least, most}, 4
			}
		}
		return [2]int{}, 0
	})
	die = scanned("die", func(in *paragraph, at int) (int, int) {
		if in.words[at] == "six-sided" && at+1 < len(in.words) && in.words[at+1] == "die" {
			return 6, 2
		}
		sides, named := strings.CutPrefix(in.words[at], "d")
		n, ok := digits(sides)
		return found(n, named && ok && n > 0)
	})
	// ballotWord is a word that the paragraph has players vote for.
	ballotWord = scanned("ballot-word", func(in *paragraph, at int) (string, int) {
		ballot := ballotPattern.FindStringSubmatch(in.source)
		return found(in.words[at], ballot != nil && (ballot[1] == in.words[at] || ballot[2] == in.words[at]))
	})
	ballotPattern = regexp.MustCompile(`votes for ([a-z]+) or ([a-z]+)\.`)
)

func init() {
	does(deed, "flip~ a coin", func(p phrase) { p.emit(call("flip-coin", p.oneActor())) })
	does(deed, "flip a coin until you lose a flip", func(p phrase) {
		won, left := p.variable("won"), p.variable("left")
		p.emit(call("let", won, integer(0)))
		again := list(call("let", won, call("+", won, integer(1))), call("let", left, integer(1)))
		p.emit(call("repeat", left, integer(1)).with("do", list(call("flip-coin", p.oneActor()).with("do", again))))
		p.chose("flips won", won)
	})
	counted.is("flip~ you won", func(p phrase) *node {
		p.refuseIf(p.chosen["flips won"] == nil, "a win or loss after no flip or clash of yours")
		return p.choice("flips won")
	})
	does(deed, "clash with an opponent", func(p phrase) { p.emit(call("clash", p.oneActor())) })
	does(saying, "if you (win [the flip] | lose the flip) , <body>", lowerIfWon)

	does(deed, "roll~ a <die> [and add <amount>]", func(p phrase) {
		p.refuseIf(p.run.offered, "a result that may not be there")
		rolled := p.result(p.emit(call("roll-die", p.oneActor(), integer(die.of(p)))), "result")()
		if amount.in(p) {
			p.emit(call("let", rolled, call("+", rolled, amount.of(p))))
		}
		p.chose("result", rolled)
	})
	measure.is("the result", func(p phrase) *node { return p.choice("result") })
	fact.is("the result is <comparison>", func(p phrase) *node { return comparison.of(p).on(p.choice("result")) })
	does(effect, "<passage> <results> <passage> {<results> <passage>}", func(p phrase) {
		passage.nth(p, 0)
		p.refuseIf(p.last.open != nil, "a results table under a condition")
		rolled, rows := p.choice("result"), results.all(p)
		p.eachApart(passage.each(p)[1:], func(i int, row phrase) {
			holds := call(">=", rolled, integer(rows[i][0]))
			if most := rows[i][1]; most >= 0 {
				holds = and(holds, call("<=", rolled, integer(most)))
			}
			p.emit(call("if", holds).with("do", p.into(list(), func() { passage.lower(row) })))
		})
	})

	does(clause, "<in-turn> votes for <ballot-word> or <ballot-word>", func(p phrase) {
		p.refuseIf(p.run.offered, "a new subject after “may”")
		first, v, options := inTurn.of(p), p.variable("votes"), ballotWord.all(p)
		p.emit(call("vote", first, v).with("options", integer(len(options))))
		for i, option := range options {
			p.chose("for "+option, call("votes", v, integer(i+1)))
			p.chose("against "+option, call("votes", v, integer(len(options)-i)))
		}
	})
	does(clause, "<in-turn> votes for (a | an) <description>", func(p phrase) {
		p.refuseIf(p.run.offered, "a new subject after “may”")
		first, d, v := inTurn.of(p), p.description(false), p.variable("voted")
		p.require(d.singular && (d.sort == permanents || d.place != nil), "a plural after an article")
		p.emit(call("vote", first, v).with("among", d.selector()))
		p.chose("voted", v)
		p.chose("voted zone", word(string(d.zone)))
	})
	qualifying.is("with the most votes or tied for most votes", func(p phrase) qualifier {
		if in := zone(p.choice("voted zone").head); in != battlefield {
			return qualifier{place: place{zone: in, selector: p.choice("voted")}}
		}
		return qualifier{term: p.choice("voted")}
	})
	does(body, "for each <ballot-word> vote , <body>", func(p phrase) { p.repeated(p.choice("for "+ballotWord.of(p)), func() { body.of(p) }) })
	measure.is("the number of <ballot-word> votes", func(p phrase) *node { return p.choice("for " + ballotWord.of(p)) })
	counted.is("<ballot-word> vote", func(p phrase) *node { return p.choice("for " + ballotWord.of(p)) })
	fact.is("<ballot-word> gets more votes [or the vote is tied]", func(p phrase) *node {
		option := ballotWord.of(p)
		return call(pick(p.says("tied"), ">=", ">"), p.choice("for "+option), p.choice("against "+option))
	})
}

// lowerIfWon reads what follows from the flip or the clash of the sentence before, or from the other way that it can go.
func lowerIfWon(p phrase) {
	name, label := pick(p.says("flip"), "flip-coin", "clash"), pick(p.says("win"), "do", "else")
	var contest *node
	if open := p.last.open; open != nil {
		contest = open.owner
		p.undoMoves(open.sentence)
	} else if n := len(p.last.effects); n > 0 {
		contest = p.last.effects[n-1]
	}
	p.refuseIf(!contest.is(name) || !contest.args[0].is("you") || contest.arg(label) != nil, "a win or loss after no flip or clash of yours")
	p.branch(onCondition, contest, label, func() { body.of(p) })
}
