package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// A verdict is what became of a script.
type verdict string

const (
	passed      verdict = "passed"
	failed      verdict = "failed"
	unsupported verdict = "unsupported"
)

// maxRequests ends a play that never reaches its stop.
const maxRequests = 50_000

// A game is one play of a script.
type game struct {
	*table
	s        *engine.State
	seats    []seat
	stopTurn int32
	stopStep def.Step
	order    []int32              // the waiting triggers still to be picked, the first to resolve first
	shares   map[engine.Ref]int32 // what the script gives each target of a division
	making   *manaChoice
	offer    *offer
	habits   map[habit]engine.Choice
	side     int // 1 if the AI goes for what others have, -1 for its own, and 0 until it matters

	path     []int // which of the plausible answers to take, at each decision that has several
	widths   []int // how many each of those had
	progress int   // how many calls have been carried out
	broken   bool  // the engine gave up, so other answers aren't worth their time
	verdict  verdict
	why      string
}

// A seat holds what a player has still to do and to say.
type seat struct {
	queues
	actions []call
	combat  []call
	manual  bool // mana isn't paid automatically
}

// play plays the script once. Its events go to the journal, if there is one.
func (t *table) play(path []int, journal *engine.Journal) (g *game) {
	g = &game{table: t, s: new(engine.State), seats: make([]seat, t.Players), stopTurn: 2, shares: map[engine.Ref]int32{}, path: path, verdict: passed}
	g.habits = map[habit]engine.Choice{}
	defer func() {
		if cause := recover(); cause != nil {
			g.check(fmt.Errorf("panic: %v", cause))
		}
	}()
	g.s.Record(journal)
	g.check(engine.SetOpening(g.s, t.db, &t.opening))
	for i := 0; i < len(t.Calls) && g.verdict == passed; i++ {
		g.read(t.Calls[i])
	}
	return g
}

func (g *game) end(v verdict, why string) {
	if g.verdict == passed {
		g.verdict, g.why = v, why
	}
}

func (g *game) fail(format string, args ...any) {
	g.end(failed, fmt.Sprintf("turn %d, %s: ", g.s.Turn(), g.s.Step())+fmt.Sprintf(format, args...))
}

func (g *game) lack(format string, args ...any) { g.end(unsupported, fmt.Sprintf(format, args...)) }

func (g *game) check(err error) {
	if err != nil {
		g.broken = true
		g.fail("%v", err)
	}
}

// branch picks one of several plausible answers: the first, unless the path says otherwise.
func (g *game) branch(width int) int {
	if width < 2 {
		return 0
	}
	g.widths = append(g.widths, width)
	if len(g.widths) <= len(g.path) {
		return g.path[len(g.widths)-1]
	}
	return 0
}

func (g *game) read(c call) {
	p := &g.seats[g.seat(c.player)]
	switch c.verb {
	case "addCard", "setLife", "removeAllCardsFromLibrary", "skipInitShuffling", "setFlipCoinResult", "setDieRollResult": // they are in the opening
	case "disableManaAutoPayment":
		p.manual = true
	case "setStopAt":
		g.stopTurn, g.stopStep = c.turn, c.step
	case "execute":
		g.execute()
		g.checkAllUsed()
	case "setChoice":
		p.queues[choices] = append(p.queues[choices], entriesOf(c.name, 0)...)
	case "addTarget", "addTargetAmount":
		p.queues[targets] = append(p.queues[targets], entriesOf(c.name, c.n)...)
	case "setModeChoice":
		p.queues[modes] = append(p.queues[modes], entry{text: c.name})
	case "attack", "block":
		p.combat = append(p.combat, c)
	default:
		if strings.HasPrefix(c.verb, "assert") {
			g.judge(&c)
			return
		}
		for i := range g.seats {
			if c.player == "" || p == &g.seats[i] {
				g.seats[i].actions = append(g.seats[i].actions, c)
			}
		}
	}
}

// execute plays on to the stop.
func (g *game) execute() {
	for requests := 0; g.verdict == passed && !g.s.Result().Over(); requests++ {
		var choice engine.Choice
		switch req := g.s.Pending(); {
		case requests == maxRequests:
			g.check(fmt.Errorf("the stop is not reached after %d requests", requests))
		case req == nil && requests > 0 && g.stopsBetweenTurns():
			return
		case req == nil:
		case req.Reason == engine.Priority:
			var acted bool
			if choice, acted = g.usePriority(req); acted && choice == nil {
				continue
			} else if !acted && g.verdict == passed && g.stopsHere(req.Player) {
				return
			}
		case req.Reason == engine.Attackers, req.Reason == engine.Blockers:
			choice = g.declare(req)
		default:
			choice = g.answer(req)
		}
		if g.verdict == passed {
			_, err := engine.AdvanceInTurn(g.s, g.db, choice)
			g.check(err)
		}
	}
}

func (g *game) stopsBetweenTurns() bool {
	return g.stopStep == def.StepUntap && g.s.Turn()+1 >= g.stopTurn || g.stopStep == def.StepCleanup && g.s.Turn() >= g.stopTurn
}

// stopsHere reports whether a player's pass would end the step of the stop, or skip it.
func (g *game) stopsHere(p engine.Player) bool {
	if g.s.Turn() < g.stopTurn || g.s.Step() > g.stopStep || g.stopStep == def.StepCleanup || len(g.stack()) > 0 || g.s.Passed()|p.Set() != g.s.InGame() {
		return false
	}
	if g.s.Step() == g.stopStep {
		return true
	}
	next := g.afterPassing()
	return next.Turn() == g.s.Turn() && next.Step() > g.stopStep
}

// afterPassing is the game as it would be if the player with priority, if there is one, passed.
func (g *game) afterPassing() *engine.State {
	next := g.s.Clone()
	if req := next.Pending(); req != nil && req.Reason == engine.Priority {
		_, err := engine.AdvanceInTurn(next, g.db, engine.Choice{0})
		g.check(err)
	}
	return next
}

// checkAllUsed fails a script that has an action or an answer left. One that only says "no more" needs no question.
func (g *game) checkAllUsed() {
	if len(g.s.UnusedChances()) > 0 {
		g.fail("a coin or a die whose result is set is never used")
	}
	for i, p := range g.seats {
		for _, c := range slices.Concat(p.actions, p.combat) {
			if !isSkip(c.name) {
				g.fail("%s is never carried out", c.written)
			}
		}
		for _, e := range slices.Concat(p.queues[choices], p.queues[targets]) {
			if !isSkip(e.text) {
				g.fail("%s's answer %q is never asked for", g.seatNames()[i], e.text)
			}
		}
	}
}
