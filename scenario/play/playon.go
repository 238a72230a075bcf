package play

import (
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
)

// goal is where the game is playing on to. It outlasts the Requests on the way.
type goal struct {
	step     *step // nil for none
	turn     int32 // when it was set
	during   def.Step
	rounds   int // times that every player has passed
	leftStep bool
}

// mostTurns bounds the wait for a step that effects keep skipping.
const mostTurns = 20

func (g *game) setGoal(s *step) { g.goal = goal{step: s, turn: g.s.Turn(), during: g.s.Step()} }

func (g *game) playTowards(s *step) *fault {
	switch {
	case (s.Op == lang.ResolveTop || s.Op == lang.ResolveStack) && len(g.stack()) == 0:
		f := faultf(Refused, lang.Span{}, "the stack is empty, so nothing can resolve")
		if g.damageToCome() {
			f.Message += ": combat damage is still to be dealt, and doesn't use the stack"
			g.suggestDamage(f, instead, instead)
		}
		return f.suggest(instead, lang.Then, "To check that nothing is there, write instead: Then", "the stack is empty")
	case s.Op == lang.AdvanceToTurn && s.N <= g.s.Turn():
		return faultf(Refused, lang.Span{}, "turn %d has already begun: it is turn %d", s.N, g.s.Turn())
	case s.Op == lang.EndCombat && g.s.Step() >= def.StepPostcombatMain:
		return faultf(Refused, lang.Span{}, "combat is already over: it is %s", g.moment())
	}
	g.setGoal(s)
	return g.settle()
}

// playOn passes priority, unless the goal is reached.
func (g *game) playOn() (moved bool, f *fault) {
	if g.goal.step == nil {
		return false, nil
	}
	if reached, f := g.reached(); reached || f != nil {
		f = f.from(originOf(g.goal.step))
		g.goal = goal{}
		return false, f
	}
	if g.lastToPass() {
		g.goal.rounds++
		g.goal.leftStep = g.goal.leftStep || len(g.stack()) == 0
	}
	return true, g.take(0)
}

func (g *game) reached() (bool, *fault) {
	s, turns, now := g.goal.step, g.s.Turn()-g.goal.turn, g.s.Step()
	moved := g.goal.leftStep || turns > 0 || now != g.goal.during
	switch s.Op {
	case lang.ResolveTop:
		return g.goal.rounds > 0, nil
	case lang.ResolveStack:
		return len(g.stack()) == 0 || moved, nil
	case lang.EndTurn:
		return turns > 0, nil
	case lang.AdvanceToTurn:
		return g.s.Turn() >= s.N, nil
	case lang.EndCombat:
		if turns > 0 {
			return false, faultf(Refused, lang.Span{}, "the turn ended without a postcombat main phase")
		}
		return now == def.StepPostcombatMain, nil
	case lang.AdvanceTo:
		return g.reachedStep(s, moved, turns)
	}
	if turns > 0 || now > def.StepPostcombatMain {
		return false, g.untimely("%s is not asked %q in what is left of this turn", g.name(s.Player), s.declares())
	}
	return false, nil
}

func (g *game) reachedStep(s *step, moved bool, turns int32) (bool, *fault) {
	switch {
	case moved && g.s.Step() == s.Step && g.s.Active() == s.Player:
		return true, nil
	case !g.s.InGame().Has(s.Player) && g.s.Active() != s.Player:
		return false, faultf(Refused, lang.Span{}, "%s has left the game, and takes no more turns (CR 800.4k)", g.name(s.Player))
	case turns > 0 && s.Step >= def.StepDeclareBlockers && s.Step <= def.StepCombatDamage:
		return false, faultf(Refused, lang.Span{}, "%s's %s step never comes", g.name(s.Player), s.Step).
			notef("It needs an attack, and first-strike damage also a creature with first or double strike. Nobody attacks unless the scenario says so.")
	case turns > mostTurns:
		return false, faultf(Refused, lang.Span{}, "%s's %s step did not come in %d turns", g.name(s.Player), s.Step, mostTurns)
	}
	return false, nil
}

// randomBudget is far more Requests than the longest game between real decks takes.
const randomBudget = 2_000_000

// playAtRandom plays until the first priority after this many turns have ended, or to the end if that is 0.
func (g *game) playAtRandom(turns int32) *fault {
	g.goal, g.action, g.run.budget = goal{}, action{}, randomBudget
	player := engine.NewRandomPlayer(g.run.c.start.position.Seed + uint64(g.run.at)<<32)
	last := max(g.s.Turn(), 1) + turns - 1
	for g.req != nil && (turns == 0 || g.s.Turn() <= last || g.req.Reason != engine.Priority) {
		// Mana is paid for a random player, who would otherwise waste it. The Request that play stops at needs every option.
		g.s.Settings.AutoMana = turns == 0 || g.s.Turn() < last || g.s.Turn() == last && g.s.Step() < def.StepEnd
		if f := g.advance(player.Choose(g.req)); f != nil {
			return f
		}
	}
	g.s.Settings.AutoMana = false
	return nil
}
