package transcribe

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
)

// A step is a line of a scenario, without its keyword.
type step struct {
	text string
	doc  []string
}

func stepf(format string, args ...any) step { return step{text: fmt.Sprintf(format, args...)} }

// A leg is the decisions from one priority to the next. A game's first leg is those before any priority.
type leg []decision

func (l leg) passes() bool { return len(l) > 0 && l[0].kind == engine.OptPass }

func (l leg) declares() bool {
	return slices.ContainsFunc(l, func(d decision) bool {
		return (d.Reason == engine.Attackers || d.Reason == engine.Blockers) && len(d.items) > 0
	})
}

func splitLegs(decisions []decision) []leg {
	legs := []leg{nil}
	for _, d := range decisions {
		if d.Reason == engine.Priority {
			legs = append(legs, nil)
		}
		legs[len(legs)-1] = append(legs[len(legs)-1], d)
	}
	return legs
}

// A passage is the steps for some consecutive legs. If they turn out to play otherwise, plainer ones are tried.
type passage struct {
	from, to int // legs
	steps    []step
	style    style
}

type style uint8

const (
	fluent  style = iota // several passes are one step
	literal              // one leg in phrases
	logged               // one leg as lines of a log, which can say anything
)

// A story is a game's legs, and where the last one ends.
type story struct {
	legs []leg
	end  decision // without a Reason if the game is over, or broken
}

// at is the decision with which a leg starts.
func (s *story) at(index int) *decision {
	if index < len(s.legs) {
		return &s.legs[index][0]
	}
	return &s.end
}

func (s *story) passages() []passage {
	list := []passage{s.literal(0)}
	for i := 1; i < len(s.legs); i = list[len(list)-1].to {
		list = append(list, s.fluent(i))
	}
	return list
}

func (s *story) literal(index int) passage {
	p := passage{from: index, to: index + 1, style: literal}
	if l := s.legs[index]; index == 0 {
		p.steps = answers(l, true)
	} else {
		action, rest := withClauses(l)
		p.steps = append([]step{action}, answers(rest, true)...)
	}
	return p
}

func (s *story) logged(index int) passage {
	var lines []string
	for _, d := range s.legs[index] {
		lines = append(lines, d.lines...)
	}
	p := passage{from: index, to: index + 1, style: logged}
	if len(lines) > 0 {
		p.steps = []step{{text: "these choices are made:", doc: lines}}
	}
	return p
}

// fluent is the longest passage from a leg that one action, or one way of playing on, can say.
func (s *story) fluent(from int) passage {
	last := from
	for last < len(s.legs) && s.legs[last].passes() {
		if last++; s.legs[last-1].declares() {
			break
		}
	}
	to, lead := from, []step(nil)
	switch start := s.at(from); {
	case last == from:
	case last == from+1 && last < len(s.legs) && len(s.legs[from]) == 1 && s.at(last).when == start.when && s.at(last).height == start.height &&
		s.at(last).Player != start.Player && !s.legs[last].passes():
		p := s.literal(last) // an action makes those before that player pass
		p.from, p.style = from, fluent
		return p
	case start.height > 0:
		to, lead = s.resolving(from, last)
	case s.legs[last-1].declares() && s.at(last-1).when.turn == start.when.turn:
		to = last // a declaration plays on by itself
	default:
		to, lead = s.advancing(from, last)
	}
	if to == from {
		return s.literal(from)
	}
	p := passage{from: from, to: to, steps: lead}
	for _, l := range s.legs[from:to] {
		p.steps = append(p.steps, answers(l[1:], false)...)
	}
	return p
}

func (s *story) resolving(from, last int) (to int, lead []step) {
	for to = from + 1; to <= last; to++ {
		if d := s.at(to); d.Reason != engine.Priority || d.height == 0 {
			return to, []step{stepf("the stack resolves")}
		}
	}
	// Where this leg's pass is not the first, the next priority already shows another stack.
	if to = from + s.at(from).inGame; to > last || s.at(from+1).height != s.at(from).height {
		return from, nil
	}
	return to, []step{stepf("the top of the stack resolves")}
}

func (s *story) advancing(from, last int) (to int, lead []step) {
	type place struct {
		active engine.Player
		step   def.Step
	}
	seen := map[place]bool{}
	to = from
	for i := from + 1; i <= last && !s.legs[i-1].declares(); i++ {
		d := s.at(i)
		here := place{d.active, d.when.step}
		if d.Reason == engine.Priority && d.when != s.at(i-1).when && !seen[here] && here.step != def.StepCleanup {
			to, seen[here], lead = i, true, []step{stepf("the game advances to %s's %s", players[here.active], here.step)}
		}
	}
	return to, lead
}

func list(items []string) string {
	if len(items) == 0 {
		return "nothing"
	}
	return strings.Join(items, ", ")
}

// withClauses is a leg's action with what is announced for it, and the decisions that remain.
func withClauses(l leg) (action step, rest leg) {
	var x, modes, mana string
	var targets, payers []string
	aimed, using, life := false, l[0].using, int32(0)
	if ways := l[0].ways; len(ways) == 1 {
		mana = " for " + ways[0].String()
	}
	for _, d := range l[1:] {
		switch own := d.place == l[0].height && l[0].kind != engine.OptPass; {
		case len(l[0].ways) > 1 && mana == "" && (d.Reason == engine.Color || d.Reason == engine.Mode) && d.first < len(l[0].ways):
			mana = " for " + l[0].ways[d.first].String()
		case d.Reason == engine.PayMana && l[0].kind != engine.OptPass:
			payers = append(payers, d.items...)
		case own && d.Reason == engine.OptionalCost:
			using, life = slices.Concat(using, d.using), life+d.life
		case own && d.Reason == engine.XValue:
			x = " with X=" + list(d.items)
		case own && d.Reason == engine.Mode && len(d.items) > 0:
			modes = " choosing " + [...]string{"mode ", "modes "}[min(len(d.items)-1, 1)] + strings.Join(d.items, " and ")
		case own && d.Reason == engine.Target:
			targets, aimed = append(targets, list(d.items)), aimed || len(d.items) > 0 || !d.obvious
		default:
			rest = append(rest, d)
		}
	}
	if len(using) > 0 {
		mana = " using " + strings.Join(using, " and ")
	}
	action.text = l[0].action + mana + x + modes
	if aimed {
		action.text += " targeting " + strings.Join(targets, " then ")
	}
	if life > 0 {
		payers = append(payers, strconv.Itoa(int(life))+" life")
	}
	if len(payers) > 0 {
		action.text += " paying with " + list(payers)
	}
	return action, rest
}

// answers is the steps for decisions other than priority. Declining to attack or block is said only if explicit.
func answers(decisions leg, explicit bool) (steps []step) {
	for _, d := range decisions {
		who := players[d.Player]
		switch {
		case d.Reason == 0:
			steps = append(steps, stepf("%s concedes", who))
		case d.Reason == engine.Attackers || d.Reason == engine.Blockers:
			if len(d.items) == 0 && explicit && !d.obvious {
				steps = append(steps, stepf("%s declines to %s", who, strings.TrimSuffix(d.Reason.String(), "ers")))
			}
			steps = append(steps, declaration(&d)...)
		case !d.obvious && d.Reason != engine.PayMana && d.Reason != engine.Bands:
			steps = append(steps, stepf("%s answers %q with %s", who, d.Reason, list(d.items)))
		}
	}
	return steps
}

func declaration(d *decision) (steps []step) {
	for from, to := 0, 0; from < len(d.items); from = to {
		against := d.against[from]
		for to < len(d.items) && d.against[to] == against {
			to++
		}
		verb := "blocks " + against
		if d.Reason == engine.Attackers {
			if verb = "attacks " + against; d.seats == lang.FewestPlayers && slices.Contains(players, against) {
				verb = "attacks"
			}
		}
		steps = append(steps, stepf("%s %s with %s", players[d.Player], verb, list(d.items[from:to])))
	}
	return steps
}
