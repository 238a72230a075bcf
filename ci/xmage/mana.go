package main

import (
	"regexp"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// specialPayment matches what XMage calls a way to pay in the place of mana.
var specialPayment = regexp.MustCompile(`^(Convoke|Delve|Improvise|Waterbend|Exile (a|card|up to)|Tap (a|up to))`)

// A manaChoice is what a mana ability that is being activated can add.
type manaChoice struct {
	ways  []def.Mana
	named int // the one that the script's wording names, or -1
}

// answers reads which mana is made: from the wording, from a color, or from an amount for each color that can be made.
func (m *manaChoice) answers(q queues) (list []answer) {
	if m.named >= 0 {
		return []answer{{choice: engine.Choice{m.named}, rest: q}}
	}
	front, afterColor := q.front(choices)
	var split def.Mana
	for _, t := range manaTypes() {
		for i, way := range m.ways {
			if way[t] > 0 && strings.EqualFold(t.String(), front) {
				list = append(list, answer{choice: engine.Choice{i}, rest: afterColor})
			}
		}
		next, rest := q.front(choices)
		if n, ok := amountOf(next); ok && slices.ContainsFunc(m.ways, func(way def.Mana) bool { return way[t] > 0 }) {
			split[t], q = n, rest
		}
	}
	if i := slices.IndexFunc(m.ways, func(way def.Mana) bool { return isMultiple(way, split) }); i >= 0 {
		list = append(list, answer{choice: engine.Choice{i}, rest: q})
	}
	return list
}

// isMultiple reports whether some mana is what a split comes to, once effects have multiplied it.
func isMultiple(mana, split def.Mana) bool {
	if split.Total() <= 0 {
		return false
	}
	factor := mana.Total() / split.Total()
	for t := range split {
		split[t] *= factor
	}
	return mana == split
}

// paymentAnswers reads what a script says of a payment: an object that pays in the place of mana, or a color.
func (g *game) paymentAnswers(req *engine.Request, p *seat) (list []answer) {
	q := p.queues
	front, rest := q.front(choices)
	special, after := front, rest
	for p.manual && isColor(special) { // here the pool pays last
		special, after = after.front(choices)
	}
	if specialPayment.MatchString(special) {
		q = after
		front, rest = q.front(choices)
	}
	target, afterTarget := q.front(targets)
	if !p.manual && len(q[choices]) > 1 && isColor(q[choices][1].text) && g.namesAnObjectIn(front, def.Battlefield) && !hasConvoke(req) {
		front, rest = q[choices][1].text, q.without(choices, 1) // XMage asks for a mana ability's cost before its color
	}
	color := slices.IndexFunc(manaTypes(), func(t def.ManaType) bool { return strings.EqualFold(t.String(), front) })
	for _, i := range g.distinct(req, indexes(len(req.Options))) {
		a := answer{choice: engine.Choice{i}, rest: rest}
		switch o := req.Options[i]; {
		case o.Kind == engine.OptConvoke && g.means(target, o.Object):
			if a.rest = afterTarget; color >= 0 && int(o.N) == color {
				_, a.rest = afterTarget.front(choices)
			}
		case o.Kind == engine.OptConvoke && g.means(front, o.Object):
		case o.Kind == engine.OptMana && o.Way > 0 && strings.HasPrefix(front, "X="):
			m := manaChoice{ways: engine.ManaWays(g.s, g.db, o), named: -1}
			split := m.answers(q)
			if len(split) == 0 || split[0].choice[0] != int(o.Way)-1 {
				continue
			}
			a.rest = split[0].rest
		case color < 0:
			continue
		case o.Kind == engine.OptSpend && p.manual && int(o.N) == color:
		case o.Kind == engine.OptPayPool && p.manual:
			for next, after := rest.front(choices); isColor(next); next, after = after.front(choices) {
				list = slices.Insert(list, 0, answer{choice: a.choice, rest: after})
			}
		case o.Kind == engine.OptMana && o.Way > 0:
			if ways := engine.ManaWays(g.s, g.db, o); len(ways) < 2 || ways[o.Way-1][color] == 0 {
				continue
			}
		default:
			continue
		}
		list = append(list, a)
	}
	return list
}

func hasConvoke(req *engine.Request) bool {
	return slices.ContainsFunc(req.Options, func(o engine.Option) bool { return o.Kind == engine.OptConvoke })
}

// resolvingManaAnswers reads which mana a spell or an ability adds as it resolves.
func (g *game) resolvingManaAnswers(req *engine.Request, q queues) (list []answer) {
	if front, _ := q.front(choices); req.Reason == engine.Color && isAmount(front) {
		return colorByColor(req, q)
	}
	if req.Reason != engine.Mode {
		return nil
	}
	g.sourceHas(req, func(n *def.Node) bool {
		if n.Op == def.OpAddMana && len(n.Arg(def.RoleItems).Args) == len(req.Options) {
			m := manaChoice{named: -1}
			for _, way := range n.Arg(def.RoleItems).Args {
				m.ways = append(m.ways, manaOf(way.Mana))
			}
			list = m.answers(q)
		}
		return false
	})
	return list
}

func manaOf(symbols def.ManaCost) (mana def.Mana) {
	for t := range mana {
		mana[t] = int32(symbols.Pips[t])
	}
	return mana
}

// colorByColor reads an amount for each color on offer as that many picks of it, of which this Request takes the first.
func colorByColor(req *engine.Request, q queues) []answer {
	var picks []entry
	var first engine.Choice
	for i, o := range req.Options {
		front, rest := q.front(choices)
		n, given := amountOf(front)
		if !given || n < 0 || n > engine.MaxNumbers {
			break
		}
		if q = rest; first == nil && n > 0 {
			first = engine.Choice{i}
		}
		picks = append(picks, slices.Repeat([]entry{{text: def.ManaType(o.N).String()}}, int(n))...)
	}
	if first == nil {
		return nil
	}
	q[choices] = slices.Concat(picks[1:], q[choices])
	return []answer{{choice: first, rest: q}}
}

func manaTypes() []def.ManaType {
	return []def.ManaType{def.White, def.Blue, def.Black, def.Red, def.Green, def.Colorless}
}

func isColor(word string) bool {
	return slices.ContainsFunc(manaTypes(), func(t def.ManaType) bool { return strings.EqualFold(t.String(), word) })
}
