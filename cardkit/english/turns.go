package english

import "slices"

// Extra turns, and a player's first turns.

// firstTurns lowers to the condition that it is one of them.
var firstTurns = newCategory[*node]("first-turns")

func init() {
	firstTurns.is("your first , second , or third turn~ of the game", func(phrase) *node {
		return and(yourTurn(), call("<=", call("turns-begun", you()), integer(3)))
	})
	fact.is("it's <first-turns>", firstTurns.of)
	does(ability, "you can't cast <self> (during <first-turns> | (if | unless) <condition>) .", func(p phrase) {
		p.require(!p.granted, "a spell's cost in quotes")
		p = p.asSpell()
		self.of(p)
		p.onlyIf(negatedIf(!p.says("unless"), or(condition.of(p), firstTurns.of(p))))
	})
	states("if (a player | an opponent) would begin an extra turn , that player skips that turn instead", func(p phrase) *node {
		return call("instead", call("turn-begins", word(pick(p.says("opponent"), "opponent", "player"))).flag("extra", true))
	})
	timing.is("during extra turns", func(phrase) *node { return word("in-extra-turn") })
	does(saying, "at the beginning of that turn's end step , <body>", func(p phrase) {
		p.inThatTurn(func() {
			delayed := call("delayed", call("beginning-of", word("end"), word("player"))).with("lasting", word("this-turn")).flag("once", true)
			p.emit(delayed.with("do", p.apart(func() { body.of(p) })))
		})
	})
	does(saying, "during that turn , <standing>", func(p phrase) {
		p.inThatTurn(func() {
			p.fronted = word("this-turn")
			standing.of(p)
			p.fronted = nil
		})
	})
}

// inThatTurn lowers what is done as the extra turn begins that the sentence before has made.
func (p phrase) inThatTurn(lower func()) {
	turns := slices.DeleteFunc(slices.Clone(p.last.effects), func(n *node) bool { return !n.is("extra-turn") })
	p.require(len(turns) == 1, "a reference with “that” to nothing that is known")
	if turns[0].arg("do") == nil {
		turns[0].with("do", list())
	}
	p.into(turns[0].arg("do"), lower)
	p.now = p.last
}
