package play

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/setup"
)

// expectation is the YAML of a "the position is:".
type expectation struct {
	*setup.Document
	entries []*setup.Entry
	labels  map[string]label // the aliases that it introduces, which only its attached-to keys can use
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
	s.position = &expectation{Document: doc, labels: map[string]label{}}
	guests := map[string][]label{}
	for _, p := range doc.Players {
		for _, d := range p.CommanderDamage {
			c.fail(c.glossary.learn(&d.From).from(d.Origin), s.index)
		}
		for _, zone := range p.Zones {
			for i := range zone.Entries {
				e := &zone.Entries[i]
				s.position.entries = append(s.position.entries, e)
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
	for _, e := range s.position.entries {
		c.fail(c.glossary.learn(&e.Item).from(e.Origin), s.index)
		// A new alias that nothing uses checks nothing, and beside the scenario's own it is most likely one of those, mistyped.
		if s.position.labels[e.Alias.Key].entry == e && len(guests[e.Alias.Key]) == 0 && len(c.glossary.aliases) > 0 {
			c.fail(bad(lang.Errorf(lang.Span{}, "no card has the alias %q, and no attached-to uses it", e.Alias.Text).
				Note(text.DidYouMean(e.Alias.Text, c.glossary.aliases))).from(e.Origin), s.index)
		}
		if e.Attacking != nil {
			c.fail(c.glossary.learn(e.Attacking).from(e.Origin), s.index)
		}
		if host := e.AttachedTo; host != nil && s.position.labels[host.Key].entry == nil {
			c.fail(c.glossary.learn(host).from(e.Origin), s.index)
		}
	}
}

type comparison struct {
	*game
	*expectation
	want, got position
	parts     int                   // how many keys have been compared
	labelled  map[string]engine.Ref // the one object that each label stands for, once that is settled
	guests    map[engine.Ref][]engine.Object
}

func compare[T any](c *comparison, key string, want *T, got T, format func(T) string) {
	if want != nil {
		c.parts++
		at := spot{Part: c.parts, Subject: key}
		c.want[at], c.got[at] = format(*want), format(got)
	}
}

func (g *game) checkPosition(e *expectation) *fault {
	c := &comparison{game: g, expectation: e, want: position{}, got: position{}}
	c.settleLabels()
	if v := e.Variant; v != nil {
		compare(c, "it is a Commander game", &v.Commander, g.board().IsCommanderGame(), strconv.FormatBool)
	}
	compare(c, "the turn", e.Turn, g.board().Turn(), itoa)
	compare(c, "the active player", e.Active, g.board().Active(), g.name)
	compare(c, "the step", e.Step, g.board().Step(), def.Step.String)
	compare(c, "the time of day", e.Daytime, g.board().Daytime(), def.Daytime.String)
	for _, p := range e.Players {
		key := g.name(p.Seat) + "'s "
		compare(c, key+"life", p.Life, g.board().Life(p.Seat), itoa)
		compare(c, key+"energy", p.Energy, g.board().Counters(p.Seat.Ref(), def.Energy), itoa)
		compare(c, key+"poison counters", p.Poison, g.board().Counters(p.Seat.Ref(), def.Poison), itoa)
		compare(c, key+"lands played", p.LandsPlayed, g.board().LandsPlayed(p.Seat), itoa)
		compare(c, key+"mana pool", p.Mana, g.board().Pool(p.Seat), func(m def.Mana) string { return cmp.Or(m.String(), "no mana") })
		for _, n := range p.Counters {
			compare(c, key+n.Name+" counters", &n.N, g.board().Counters(p.Seat.Ref(), n.Kind), itoa)
		}
		if p.Counters != nil && len(p.Counters) == 0 {
			compare(c, key+"kinds of counter", new(0), len(g.board().AllCounters(p.Seat.Ref())), itoa)
		}
		for _, d := range p.Designations {
			wanted, got := g.designationsDiffer(p.Seat.Ref(), d)
			compare(c, key+"designation "+d.Kind.String(), &wanted, got, strings.Clone)
		}
		compare(c, key+"loss", p.Lost, g.board().Result().Losses[p.Seat], lossText)
		for _, d := range p.CommanderDamage {
			from, f := g.commander(&d.From, engine.NoPlayer)
			if f != nil {
				return f.from(d.Origin)
			}
			compare(c, key+"commander damage from "+g.format(&d.From), &d.N, from.Damage[p.Seat], itoa)
		}
		for _, zone := range p.Zones {
			c.zone(key+zone.Zone.String(), p.Seat, zone)
		}
	}
	if lines := differences(c.want, c.got); lines != "" {
		return faultf(StateCheck, lang.Span{}, "the position differs").notef("%s", lines)
	}
	return nil
}

func lossText(loss engine.Ending) string {
	if loss == engine.NotEnded {
		return "none"
	}
	return loss.String()
}

// settleLabels gives each label an object of its own, so that two of them can't stand for one host.
func (c *comparison) settleLabels() {
	if len(c.labels) == 0 {
		return
	}
	c.guests = map[engine.Ref][]engine.Object{}
	for _, ref := range c.board().Zone(def.Battlefield, 0) {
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
	for _, ref := range c.board().PhasedOut() {
		if o := c.inspect(ref); zone.Zone == def.Battlefield && o.Controller == p {
			have = append(have, o)
		}
	}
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
	c.parts++
	at := func(card int) spot {
		if c.ordered(zone.Zone) {
			return spot{c.parts, card, fmt.Sprintf("%s, card %d", key, card+1)}
		}
		return spot{c.parts, card, key}
	}
	matched := make([]bool, len(have))
	unmet := map[string][]int{} // the entries that no object fits, by name
	for want, i := range partners {
		c.want[at(want)] = c.entryText(wanted[want])
		if i >= 0 {
			c.got[at(want)], matched[i] = c.want[at(want)], true
		} else {
			unmet[wanted[want].Key] = append(unmet[wanted[want].Key], want)
		}
	}
	for i := range have {
		if matched[i] {
			continue
		}
		// An object that fits no entry stands against the one in its place, or else against one of its name.
		card, name := len(wanted)+i, text.Fold(c.nameOf(&have[i]))
		if c.ordered(zone.Zone) {
			card = i
		} else if len(unmet[name]) > 0 {
			card, unmet[name] = unmet[name][0], unmet[name][1:]
		}
		c.got[at(card)] = c.objectText(&have[i])
		if c.got[at(card)] == c.want[at(card)] {
			c.got[at(card)] += ", but not the one meant"
		}
	}
}

func (c *comparison) fitsEntry(e *setup.Entry, o *engine.Object, withHost bool) bool {
	switch {
	case !c.matcher(&e.Item).fits(o), e.SummoningSick != nil && *e.SummoningSick != o.SummoningSick, e.FaceDown != nil && *e.FaceDown != o.FaceDown,
		e.Damage != nil && *e.Damage != o.Damage,
		e.Owner != nil && *e.Owner != o.Owner, c.run.glossary.isAlias(e.Alias.Key) && c.labels[e.Alias.Key].entry == nil && c.aliasOf(&e.Cards) != o.Identity,
		e.Commander != nil && *e.Commander != o.Commander, e.Casts != nil && *e.Casts != c.casts(o),
		!c.hasDesignations(o.Ref, e.Designations),
		e.PhasedOut != o.PhasedOut, e.Protector != nil && e.Protector.Set() != o.Protector,
		e.Attacking != nil && !c.matcher(e.Attacking).names(o.Defender),
		e.Counters != nil && len(e.Counters) == 0 && len(c.board().AllCounters(o.Ref)) > 0,
		slices.ContainsFunc(e.Counters, func(n setup.Counters) bool { return c.board().Counters(o.Ref, n.Kind) != n.N }):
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
	var parts []string
	add := func(written bool, key string, value func() any) {
		if written {
			parts = append(parts, fmt.Sprint(key, ": ", value()))
		}
	}
	add(e.Alias.Key != "", "as", func() any { return e.Alias.Text })
	add(e.Tapping != lang.Either, "tapped", func() any { return e.Tapping == lang.Tapped })
	add(e.FaceDown != nil, "face-down", func() any { return *e.FaceDown })
	add(e.SummoningSick != nil, "summoning-sick", func() any { return *e.SummoningSick })
	add(e.Damage != nil, "damage", func() any { return *e.Damage })
	add(e.Counters != nil && len(e.Counters) == 0, "counters", func() any { return "none" })
	for _, n := range e.Counters {
		add(true, n.Name, func() any { return n.N })
	}
	for _, d := range e.Designations {
		add(true, d.Kind.String(), func() any { return c.designationsText(d.Has) })
	}
	add(e.PhasedOut, "phased-out", func() any { return true })
	add(e.Protector != nil, "protector", func() any { return c.name(*e.Protector) })
	add(e.Owner != nil, "owner", func() any { return c.name(*e.Owner) })
	add(e.AttachedTo != nil, "attached-to", func() any { return e.AttachedTo.Text })
	add(e.Attacking != nil, "attacking", func() any { return e.Attacking.Text })
	add(e.Commander != nil, "commander", func() any { return *e.Commander })
	add(e.Casts != nil, "casts", func() any { return *e.Casts })
	return withDetails(e.Text, parts)
}

func (c *comparison) objectText(o *engine.Object) string {
	return withDetails(c.nameOf(o), c.status(o))
}

func withDetails(name string, details []string) string {
	if len(details) == 0 {
		return text.Quote(name)
	}
	return text.Quote(name) + " (" + strings.Join(details, ", ") + ")"
}
