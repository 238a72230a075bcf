package mtgr

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// mostFaults is how many faults Check lists.
const mostFaults = 100

// Check lists where a record contradicts itself or the rules of a match. It doesn't replay the games, since a record
// lacks what was hidden.
func (r *Record) Check() diag.List {
	c := checker{Record: r}
	if r.BestOf > 0 {
		c.match()
	}
	for _, g := range r.Games {
		c.game(g)
	}
	return c.faults
}

// Incomplete lists the numbers of the games whose list is marked as unknown.
func (r *Record) Incomplete() (games []int) {
	for _, g := range r.Games {
		if g.List == nil {
			games = append(games, g.Number)
		}
	}
	return games
}

type checker struct {
	*Record
	faults diag.List
}

func (c *checker) unless(holds bool, line int, format string, args ...any) {
	if !holds && len(c.faults) < mostFaults {
		c.faults = append(c.faults, diag.New(c.file, line, format, args...))
	}
}

func (c *checker) match() {
	score := Score{Players: len(c.Players)}
	var owned []Copies
	c.unless(c.BestOf%2 == 1, c.line, "BestOf is an odd number, not %d", c.BestOf)
	c.unless(c.BestOf == 1 || !c.multiplayer(), c.line, "a match of three or more players is one game")
	for i, g := range c.Games {
		_, over := score.Outcome(c.BestOf)
		c.unless(!over, g.line, "the match was over before game %d", g.Number)
		c.unless(g.Number == i+1, g.line, "this is game %d, not game %d", i+1, g.Number)
		c.unless(g.Perspective == c.Perspective && slices.Equal(g.Players, c.Players), g.line, "game %d and the match differ in their players or perspective", g.Number)
		if i > 0 {
			want := NextChooser(c.Games[i-1].Chooser, c.Games[i-1].Result)
			c.unless(g.Chooser == want, g.line, "%s chooses in game %d: the loser of the game before does, or after a draw the same player again (CR 103.1)", gamelog.Seat(want), g.Number)
		}
		if score.Add(g.Result); g.List != nil {
			all := tally{}.add(1, g.List.Main, g.List.Sideboard, g.List.Commanders).positive()
			c.unless(owned == nil || slices.Equal(all, owned), g.line, "game %d's deck and sideboard together are not the cards of the game before (CR 100.4)", g.Number)
			owned = all
		}
	}
	want, _ := score.Outcome(c.BestOf)
	c.unless(c.Result == want, c.line, "the games stand at %s, so the match's result is %q, not %q", score, want, c.Result)
}

func (c *checker) game(g *Game) {
	c.unless(g.Reason.fits(g.Result), g.line, "the reason %q can't give the result %q", g.Reason, g.Result)
	c.unless(g.List == nil || len(g.List.Main) > 0, g.line, "game %d's deck is empty: mark a list that is not known as %q", g.Number, unknownWord)
	var turn int32
	var met Ref
	starterLeft := false
	var listed, outside tally
	if g.List != nil {
		listed, outside = tally{}.add(1, g.List.Main, g.List.Sideboard, g.List.Commanders), tally{}.add(1, g.List.Sideboard)
	}
	for _, s := range g.Steps {
		c.unless(s.Turn >= turn, s.line, "turn %d comes after turn %d", s.Turn, turn)
		c.unless(s.Turn != 1 || starterLeft || s.Active == g.Starter(), s.line, "%s has the first turn, but %s chose %q", gamelog.Seat(s.Active), gamelog.Seat(g.Chooser), g.Choice)
		turn = s.Turn
		for i := range s.Events {
			e := &s.Events[i]
			for _, r := range e.refs() {
				c.unless(r <= met+1, e.line, "instances are numbered as they appear, and #%d has not appeared yet", met+1)
				met = max(met, r)
			}
			starterLeft = starterLeft || e.Verb == verbs[engine.EvLoseGame].word && e.Subject == PlayerRef(g.Starter())
			c.event(g, e)
			if g.List != nil {
				c.againstList(g, e, listed, outside)
			}
		}
	}
	if int(met) < len(g.Cards) {
		c.unless(false, g.Cards[met].line, "no event mentions #%d", met+1)
	}
}

func (c *checker) event(g *Game, e *Event) {
	p, isPlayer := e.Subject.Player()
	switch e.Verb {
	case arrives:
		c.unless(!isPlayer && e.Outside != "" && e.To != def.Nowhere && e.From == def.Nowhere && e.Cause != "" && e.By != Nothing, e.line,
			`a card that arrives from outside the game has "outside", "to", "cause" and "by", and no "from"`)
		return
	case verbs[engine.EvMove].word:
		c.unless(e.From != def.Nowhere && e.To != def.Nowhere, e.line, `a move has "from" and "to"`)
	case verbs[engine.EvLoseGame].word:
		c.unless(isPlayer && p != g.Result.Winner(), e.line, "%s loses, but the result is %q", g.word(e.Subject), g.Result)
	}
	c.unless(e.Outside == "", e.line, `only %q takes "outside"`, arrives)
}

func (c *checker) againstList(g *Game, e *Event, listed, outside tally) {
	switch {
	case e.Verb == draws && e.Subject == PlayerRef(g.Perspective) && e.Object > 0:
		name := g.Cards[e.Object-1].Name
		c.unless(listed[name] > 0, e.line, "%q is drawn, but is not in the list", name)
	case e.Verb == arrives && e.Subject > 0 && g.Cards[e.Subject-1].Player == g.Perspective:
		name := g.Cards[e.Subject-1].Name
		if listed[name]++; e.Outside == sideboard {
			outside[name]--
			c.unless(outside[name] >= 0, e.line, "the sideboard has no %q left", name)
		}
	}
}
