package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/setup"
)

// expectation is the YAML of a "the position is:".
type expectation struct {
	*setup.Document
	labels map[string]label // the aliases that it introduces, which only its attached-to keys can use
}

type label struct {
	entry  *setup.Entry
	holder engine.Player
	guests []label // the entries that are attached to it, one for each card
}

func (c *compiler) expect(s *step, written *DocString) {
	src := setup.Source{File: c.scenario.File, Text: written.Text, FirstLine: written.Line, Step: s.index}
	doc, d := setup.Load(src, c.glossary.words, c.players, setup.Checking)
	if d != nil {
		c.failWith(d, s.index)
		return
	}
	s.position = &expectation{doc, map[string]label{}}
	var entries []*setup.Entry
	guests := map[string][]label{}
	for _, p := range doc.Players {
		for _, zone := range p.Zones {
			for i := range zone.Entries {
				e := &zone.Entries[i]
				entries = append(entries, e)
				if e.AttachedTo != nil {
					on := guests[e.AttachedTo.Key]
					guests[e.AttachedTo.Key] = append(on, slices.Repeat([]label{{entry: e, holder: p.Seat}}, min(e.Count, lang.MaxCards-len(on)))...)
				}
				switch {
				case e.Tapping != lang.Either && zone.Zone != def.Battlefield:
					c.fail(notAPermanent(lang.Span{}, zone.Zone).from(e.Origin), s.index)
				case s.position.labels[e.Alias.Key].entry != nil:
					c.fail(faultf(BadScenario, lang.Span{}, "the alias %q is already taken", e.Alias.Text).from(e.Origin), s.index)
				case e.Alias.Key != "" && !c.glossary.isAlias(e.Alias.Key):
					s.position.labels[e.Alias.Key] = label{entry: e, holder: p.Seat}
				}
			}
		}
	}
	for key, l := range s.position.labels {
		l.guests = guests[key]
		s.position.labels[key] = l
	}
	for _, e := range entries {
		c.fail(c.glossary.learn(&e.Item).from(e.Origin), s.index)
		// A new alias that nothing uses checks nothing, and beside the scenario's own it is most likely one of those, mistyped.
		if s.position.labels[e.Alias.Key].entry == e && len(guests[e.Alias.Key]) == 0 && len(c.glossary.aliases) > 0 {
			c.fail(bad(lang.Errorf(lang.Span{}, "no card has the alias %q, and no attached-to uses it", e.Alias.Text).
				Note(text.DidYouMean(e.Alias.Text, c.glossary.aliases))).from(e.Origin), s.index)
		}
		if host := e.AttachedTo; host != nil && s.position.labels[host.Key].entry == nil {
			c.fail(c.glossary.learn(host).from(e.Origin), s.index)
		}
	}
}

// position is one side of the comparison: a line for each value, and for each item of a list.
type position []string

type comparison struct {
	*game
	*expectation
	want, got position
	differ    bool                  // some object fits no entry, even if it reads like one
	labelled  map[string]engine.Ref // the one object that each label stands for, once that is settled
	guests    map[engine.Ref][]engine.Object
}

func compare[T any](c *comparison, key string, want *T, got T, format func(T) string) {
	if want != nil {
		c.want, c.got = append(c.want, key+": "+format(*want)), append(c.got, key+": "+format(got))
	}
}

func (g *game) checkPosition(e *expectation) *fault {
	c := &comparison{game: g, expectation: e}
	c.settleLabels()
	compare(c, "turn", e.Turn, g.s.Turn(), itoa)
	compare(c, "active", e.Active, g.s.Active(), g.name)
	compare(c, "step", e.Step, g.s.Step(), def.Step.String)
	for _, p := range e.Players {
		key := g.name(p.Seat) + "."
		compare(c, key+"life", p.Life, g.s.Life(p.Seat), itoa)
		compare(c, key+"energy", p.Energy, g.s.Counters(p.Seat.Ref(), def.Energy), itoa)
		compare(c, key+"poison", p.Poison, g.s.Counters(p.Seat.Ref(), def.Poison), itoa)
		compare(c, key+"lands-played", p.LandsPlayed, g.s.LandsPlayed(p.Seat), itoa)
		compare(c, key+"mana", p.Mana, g.s.Pool(p.Seat), def.Mana.String)
		for _, zone := range p.Zones {
			c.zone(key+zone.Zone.String(), p.Seat, zone)
		}
	}
	if !c.differ && slices.Equal(c.want, c.got) {
		return nil
	}
	// The Comparer keeps go-cmp from cutting a line into the parts that differ. It varies its spaces on purpose.
	diff := strings.ReplaceAll(cmp.Diff(c.want, c.got, cmp.Comparer(func(a, b string) bool { return a == b })), "\u00a0", " ")
	lines := strings.Split(strings.TrimRight(diff, "\n"), "\n")
	if len(lines) > mostDiffLines {
		lines = append(lines[:mostDiffLines], "and "+text.Count(len(lines)-mostDiffLines, "more line"))
	}
	return faultf(StateCheck, lang.Span{}, "the position differs (-expected +actual)").notef("%s", strings.Join(lines, "\n"))
}

const mostDiffLines = 200

// settleLabels gives each label an object of its own, so that two of them can't stand for one host.
func (c *comparison) settleLabels() {
	if len(c.labels) == 0 {
		return
	}
	c.guests = map[engine.Ref][]engine.Object{}
	for _, ref := range c.s.Zone(def.Battlefield, 0) {
		if o := c.inspect(ref); o.AttachedTo != engine.NoRef {
			c.guests[o.AttachedTo] = append(c.guests[o.AttachedTo], o)
		}
	}
	labelled := map[string]engine.Ref{}
	for _, p := range c.Players {
		for _, zone := range p.Zones {
			wanted, have, partners := c.pair(p.Seat, zone)
			for want, i := range partners {
				if i >= 0 {
					labelled[wanted[want].Alias.Key] = have[i].Ref
				}
			}
		}
	}
	c.labelled = labelled
}

// carries reports whether an object has everything attached that is written as attached to a label.
func (c *comparison) carries(o *engine.Object, l label) bool {
	have := c.guests[o.Ref]
	return len(l.guests) <= len(have) && !slices.Contains(pairUp(len(l.guests), len(have), func(want, i int) bool {
		return holder(&have[i]) == l.guests[want].holder && c.fitsEntry(l.guests[want].entry, &have[i], false)
	}), -1)
}

func (c *comparison) ordered(zone def.Zone) bool {
	return zone == def.Library || zone == def.Graveyard && c.run.c.ordering
}

// pair matches a list's entries, one for each card, with the objects in its zone.
func (c *comparison) pair(p engine.Player, zone setup.Zone) (wanted []*setup.Entry, have []engine.Object, partners []int) {
	have = c.contents(p, zone.Zone)
	if zone.Zone == def.Library {
		slices.Reverse(have)
	}
	for i := range zone.Entries {
		if e := &zone.Entries[i]; len(wanted) <= len(have)+lang.MaxCards {
			wanted = append(wanted, slices.Repeat([]*setup.Entry{e}, e.Count)...)
		}
	}
	return wanted, have, pairUp(len(wanted), len(have), func(want, i int) bool {
		return (!c.ordered(zone.Zone) || want == i) && c.fitsEntry(wanted[want], &have[i], true)
	})
}

// zone adds a list to both sides. An object that fits its entry is written as that entry, so that it makes no difference.
func (c *comparison) zone(key string, p engine.Player, zone setup.Zone) {
	wanted, have, partners := c.pair(p, zone)
	line := func(i int, what string) string {
		if c.ordered(zone.Zone) {
			return fmt.Sprintf("%s[%d]: %s", key, i+1, what)
		}
		return key + ": " + what
	}
	matched := make([]bool, len(have))
	for want, i := range partners {
		c.want = append(c.want, line(want, c.entryText(wanted[want])))
		if i >= 0 {
			c.got, matched[i] = append(c.got, c.want[len(c.want)-1]), true
		}
	}
	for i := range have {
		if !matched[i] {
			c.got, c.differ = append(c.got, line(i, c.objectText(&have[i]))), true
		}
	}
}

func (c *comparison) fitsEntry(e *setup.Entry, o *engine.Object, withHost bool) bool {
	switch {
	case !c.matcher(&e.Item).fits(o), e.SummoningSick != nil && *e.SummoningSick != o.SummoningSick, e.Damage != nil && *e.Damage != o.Damage,
		e.Owner != nil && *e.Owner != o.Owner, c.run.glossary.isAlias(e.Alias.Key) && c.labels[e.Alias.Key].entry == nil && c.aliasOf(&e.Cards) != o.Identity,
		e.Counters != nil && len(e.Counters) == 0 && len(c.s.AllCounters(o.Ref)) > 0,
		slices.ContainsFunc(e.Counters, func(n setup.Counters) bool { return c.s.Counters(o.Ref, n.Kind) != n.N }):
		return false
	case !withHost:
		return true
	case c.labels[e.Alias.Key].entry == e && !c.isLabelled(o, e.Alias.Key):
		return false
	case e.AttachedTo == nil:
		return true
	case o.AttachedTo == engine.NoRef:
		return false
	}
	if l, ok := c.labels[e.AttachedTo.Key]; ok {
		host := c.inspect(o.AttachedTo)
		return holder(&host) == l.holder && c.fitsEntry(l.entry, &host, false) && (c.labelled == nil || c.labelled[e.AttachedTo.Key] == host.Ref)
	}
	return c.matcher(e.AttachedTo).names(o.AttachedTo)
}

// isLabelled reports whether a label stands for an object or, before that is settled, whether it could.
func (c *comparison) isLabelled(o *engine.Object, key string) bool {
	if c.labelled == nil {
		return c.carries(o, c.labels[key])
	}
	return c.labelled[key] == o.Ref
}

func (c *comparison) entryText(e *setup.Entry) string {
	parts := []string{e.Text}
	add := func(written bool, key string, value func() any) {
		if written {
			parts = append(parts, fmt.Sprint(key, ": ", value()))
		}
	}
	add(e.Alias.Key != "", "as", func() any { return e.Alias.Text })
	add(e.Tapping != lang.Either, "tapped", func() any { return e.Tapping == lang.Tapped })
	add(e.SummoningSick != nil, "summoning-sick", func() any { return *e.SummoningSick })
	add(e.Damage != nil, "damage", func() any { return *e.Damage })
	add(e.Counters != nil && len(e.Counters) == 0, "counters", func() any { return "none" })
	for _, n := range e.Counters {
		add(true, n.Name, func() any { return n.N })
	}
	add(e.Owner != nil, "owner", func() any { return c.name(*e.Owner) })
	add(e.AttachedTo != nil, "attached-to", func() any { return e.AttachedTo.Text })
	return strings.Join(parts, ", ")
}

func (c *comparison) objectText(o *engine.Object) string {
	return strings.ReplaceAll(strings.Join(append([]string{c.nameOf(o)}, c.status(o)...), ", "), `"`, "")
}
