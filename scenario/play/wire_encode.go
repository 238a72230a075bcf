package play

import (
	"reflect"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/setup"
	"github.com/manaproof/manaproof/scenario/wire"
)

// encoder puts a scenario into the protocol's words.
type encoder struct {
	*Compiled
	out   wire.Scenario
	index []int // for each of the scenario's steps, that of the protocol's step which takes or shows it
	at    int
	fault *fault // the first thing that the protocol can't say

	binders map[int]binder // by alias, the check that gives it its object
	bound   []int          // the aliases that the adapter is told to bind
}

type binder struct {
	step  *step
	cards *lang.Cards
}

// Wire is the scenario as an adapter gets it. The failure, of class Unsupported, is for one that only our engine can play.
func (c *Compiled) Wire() (*wire.Scenario, *Failure) {
	e := c.encode()
	if e.fault != nil {
		return nil, c.scenario.failure(e.fault, 0)
	}
	return &e.out, nil
}

func (c *Compiled) encode() *encoder {
	e := &encoder{Compiled: c, index: make([]int, len(c.steps)), binders: map[int]binder{}}
	e.out = wire.Scenario{ID: (&diag.Diagnostic{File: c.scenario.File, Line: c.scenario.Line}).Position(), Name: c.scenario.Name, Needs: []string{}, Fixtures: c.fixtures}
	e.needIf(len(c.fixtures) > 0, canFixtures)
	if c.start.newGame != nil {
		e.refuse("a new game depends on how manaproof's own engine shuffles")
		return e
	}
	e.position()
	for i := range c.answers {
		a := &c.answers[i]
		e.need(verbs[lang.Answer])
		e.out.Answers = append(e.out.Answers, wire.Answer{Player: c.players[a.Player], Reason: a.Reason.String(), With: e.items(a.Items, a.Reason)})
	}
	for i := range c.steps {
		e.at = i
		if s := &c.steps[i]; s.kind != lang.Given {
			e.step(s)
			e.index[i] = len(e.out.Steps) - 1
		}
	}
	return e
}

func (e *encoder) refuse(why string) {
	if e.fault == nil {
		e.fault = faultf(Unsupported, lang.Span{}, "%s", why).from(setup.Origin{Step: e.at})
	}
}

// onlyKnown refuses a struct in which any other field is set, so that what the language learns is never left out in silence.
func (e *encoder) onlyKnown(pointer any, known ...string) {
	v := reflect.ValueOf(pointer).Elem()
	for i := range v.NumField() {
		if f := v.Field(i); !f.IsZero() && !slices.Contains(known, v.Type().Field(i).Name) {
			e.refuse("the protocol has no word for this (" + v.Type().Field(i).Name + ")")
		}
	}
}

func (e *encoder) step(s *step) {
	e.onlyKnown(&s.Command, "Op", "Not", "One", "Trial", "Player", "Other", "Object", "Second", "List", "Cards", "N", "Lower", "Step", "Zone",
		"Mana", "Reason", "Ending", "Cause", "Words", "Clauses")
	switch {
	case s.user != nil:
		e.refuse("a step of your own runs only on manaproof's own engine")
	case s.merged:
	case s.kind == lang.When:
		action := e.action(s)
		action.Text = s.text
		e.out.Steps = append(e.out.Steps, action)
	case s.Trial:
		e.need(wire.Try)
		action := e.action(s)
		e.out.Steps = append(e.out.Steps, wire.Step{Do: wire.Try, Action: &action})
	default:
		e.check(s)
	}
}

// check shares the observation of the check before it, if both are made at the same point.
func (e *encoder) check(s *step) {
	e.needToCheck(s)
	observe := wire.Step{Do: wire.Observe, Waiting: s.checksRequest()}
	if observe.Waiting && s.Reason != 0 {
		observe.Reason = s.Reason.String()
	}
	last := len(e.out.Steps) - 1
	if last < 0 || e.out.Steps[last].Do != wire.Observe || observe.Waiting && (!e.out.Steps[last].Waiting || e.out.Steps[last].Reason != observe.Reason) {
		e.out.Steps = append(e.out.Steps, observe)
	}
	for i := range s.Cards {
		if c := &s.Cards[i]; c.Alias.Key != "" {
			if alias := e.glossary.meanings[c.Alias.Key].alias; e.binders[alias].step == nil {
				e.binders[alias] = binder{s, c}
			}
		}
	}
}

// bind has the adapter bind an alias that an action uses, with the others of its check so that they take different objects.
func (e *encoder) bind(alias int) {
	s := e.binders[alias].step
	if s == nil {
		e.refuse("an alias is used before the check that gives it")
		return
	}
	e.need(canAliases)
	for i := range s.Cards {
		c := &s.Cards[i]
		if n := e.glossary.meanings[c.Alias.Key].alias; c.Alias.Key != "" && e.binders[n].cards == c && e.glossary.identities[n] == 0 && !slices.Contains(e.bound, n) {
			e.bound = append(e.bound, n)
			object := e.item(&c.Item)
			object.Whose, object.Zone = e.players[s.Player], s.Zone.String()
			observe := &e.out.Steps[e.index[s.index]]
			observe.Bind = append(observe.Bind, wire.Alias{Alias: e.glossary.aliases[n], Object: object})
		}
	}
}

func (e *encoder) action(s *step) wire.Step {
	if s.declares() != 0 {
		return e.declaration(s)
	}
	verb, portable := verbs[s.Op]
	if !portable || len(s.X) > 1 {
		e.refuse("only manaproof's own engine can take this step")
		return wire.Step{}
	}
	e.need(verb)
	out := wire.Step{Do: verb, Object: e.optional(&s.Object), To: e.optional(&s.Second), Mana: s.Mana.String(), Free: s.Free}
	if s.Op < lang.ResolveTop || s.Op == lang.AdvanceTo {
		out.Player = e.players[s.Player]
	}
	switch s.Op {
	case lang.Answer:
		out.Reason, out.With = s.Reason.String(), e.items(s.List, s.Reason)
	case lang.AdvanceTo:
		out.Step = s.Step.String()
	case lang.AdvanceToTurn:
		out.Turn = s.N
	default:
		if len(s.List) > 0 {
			out.With = e.items(s.List, 0)
		}
	}
	e.clauses(&s.Clauses, &out)
	return out
}

func (e *encoder) clauses(c *lang.Clauses, out *wire.Step) {
	e.onlyKnown(c, "Keyword", "Free", "Using", "Life", "X", "Modes", "Targets", "PayWith")
	e.needIf(c.Free || len(c.Using) > 0, canUsing)
	e.needIf(len(c.PayWith) > 0 || c.Life.Kind != 0, canPayWith)
	if c.Keyword.Keyword != (def.Keyword{}) || c.Keyword.Own != 0 {
		out.Keyword = new(e.way(&c.Keyword))
	}
	for i := range c.Using {
		out.Using = append(out.Using, e.way(&c.Using[i]))
	}
	if len(c.X) > 0 {
		out.X = &c.X[0].N
	}
	if c.Life.Kind != 0 {
		out.Life = &c.Life.N
	}
	for _, mode := range c.Modes {
		out.Modes = append(out.Modes, mode.N)
	}
	for _, group := range c.Targets {
		out.Targets = append(out.Targets, e.items(group, 0))
	}
	if len(c.PayWith) > 0 {
		out.PayWith = e.items(c.PayWith, 0)
	}
}

// ownWays is the protocol's word for each cost or permission that has no keyword.
var ownWays = map[engine.TermKind]string{engine.AlternativeCost: "alternative", engine.AdditionalCost: "additional", engine.Permission: "permission"}

func (e *encoder) way(w *lang.Way) wire.Way {
	e.onlyKnown(w, "Keyword", "Mana", "Own", "Source", "Variant", "Times", "Span")
	out := wire.Way{Own: ownWays[w.Own], Source: e.optional(&w.Source), Variant: w.Variant, Times: w.Times}
	if w.Keyword != (def.Keyword{}) {
		out.Keyword = w.Keyword.String()
	}
	if w.Mana.Exists {
		out.Cost = w.Mana.String()
	}
	return out
}

func (e *encoder) declaration(s *step) wire.Step {
	out := wire.Step{Do: verbs[lang.Attack], Player: e.players[s.Player], Groups: []wire.Group{}}
	if s.declares() == engine.Blockers {
		out.Do = verbs[lang.Block]
	}
	e.need(out.Do)
	for _, part := range s.parts {
		group := wire.Group{Creatures: e.items(part.List, 0), Against: e.optional(&part.Second), Band: part.Op == lang.AttackInBand}
		if e.needIf(group.Band, canBands); part.Op == lang.Block {
			group.Against = e.optional(&part.Object)
		}
		if len(part.List) > 0 {
			out.Groups = append(out.Groups, group)
		}
	}
	return out
}

// items encodes a list, which may be the answer for a reason.
func (e *encoder) items(list []lang.Item, reason engine.Reason) []wire.Item {
	out := make([]wire.Item, len(list))
	for i := range list {
		if it := &list[i]; reason == engine.Type || reason == engine.Name {
			out[i].Word = it.Text
		} else {
			out[i] = e.item(it)
		}
	}
	return out
}

func (e *encoder) optional(it *lang.Item) *wire.Item {
	if it.Kind == 0 {
		return nil
	}
	return new(e.item(it))
}

func (e *encoder) onlyPortable(it *lang.Item) {
	e.onlyKnown(it, "Word", "Kind", "Player", "Zone", "Tapping", "Share", "N", "Ability")
}

func (e *encoder) item(it *lang.Item) (out wire.Item) {
	e.onlyPortable(it)
	if it.Share {
		out.Share = &it.N
	}
	switch it.Kind {
	case lang.PlayerItem:
		out.Player = e.players[it.Player]
		return out
	case lang.NumberItem:
		return wire.Item{Number: &it.N}
	case lang.WordItem:
		return wire.Item{Word: it.Key}
	}
	switch m := e.glossary.meanings[it.Key]; {
	case m.name != nil:
		out.Name, out.Token = m.name.Text, !m.name.IsCard() && !strings.HasSuffix(m.name.Text, " Token") && strings.HasSuffix(it.Key, " token")
	case e.glossary.identities[m.alias] != 0:
		out.ID = int(e.glossary.identities[m.alias])
	default:
		out.Alias = e.glossary.aliases[m.alias]
		e.bind(m.alias)
	}
	if out.Ability = it.Ability; it.Player != engine.NoPlayer {
		out.Whose = e.players[it.Player]
	}
	if it.Zone != def.Nowhere {
		out.Zone = it.Zone.String()
	}
	if it.Tapping != lang.Either {
		out.Tapped = new(it.Tapping == lang.Tapped)
	}
	return out
}
