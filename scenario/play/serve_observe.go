package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/vocab"
	"github.com/manaproof/manaproof/scenario/wire"
)

// observer reports our own game as an adapter does.
type observer struct {
	*game
	say      wording
	keywords []vocab.Keyword
	states   []vocab.Quality
	sight    bool
}

func (d *decoder) observe(g *game, withOptions bool) wire.Board {
	o := observer{game: g, say: wording{g.db, g.run.c.players}, keywords: d.keywords, states: vocab.ReportedStates(), sight: d.sight}
	b := o.say.board(g.s.Turn(), g.s.Active(), g.s.Step(), g.s.Daytime(), g.s.IsCommanderGame())
	for p := range engine.Player(g.s.Seats()) {
		b.Players = append(b.Players, o.player(p))
	}
	for _, ref := range o.everything() {
		b.Objects = append(b.Objects, o.object(ref))
	}
	if b.Events = o.events(); g.req != nil {
		b.Question = o.waiting(withOptions)
	} else if b.Result = new(wire.Result); g.s.Result().Winner != engine.NoPlayer {
		b.Result.Winner = g.name(g.s.Result().Winner)
	}
	for i, alias := range g.run.glossary.aliases {
		if d.glossary.identities[i] == 0 && g.run.identities[i] != 0 {
			if b.Aliases == nil {
				b.Aliases = map[string]int{}
			}
			b.Aliases[alias] = int(g.run.identities[i])
		}
	}
	return b
}

func (o *observer) everything() []engine.Ref {
	var refs []engine.Ref
	for _, zone := range everywhere {
		for p := range engine.Player(o.s.Seats()) {
			if p == 0 || zone.PerPlayer() {
				from := len(refs)
				if refs = append(refs, o.s.Zone(zone, p)...); zone == def.Library {
					slices.Reverse(refs[from:])
				}
			}
		}
	}
	return append(refs, o.s.PhasedOut()...)
}

func (o *observer) player(p engine.Player) wire.Player {
	out := wire.Player{Name: o.name(p), Life: new(o.s.Life(p)), Lost: o.say.loss(o.s.Result().Losses[p]), Mana: o.s.Pool(p).String(),
		LandsPlayed: o.s.LandsPlayed(p), Counters: o.say.counters(o.s.AllCounters(p.Ref())), Keywords: o.keywordsAsked(p.Ref()),
		Designations: o.say.designations(o.s.Designations(p.Ref()))}
	for reason := range engine.ReasonLimit {
		if o.asked[p].has(reason) {
			out.Asked = append(out.Asked, reason.String())
		}
	}
	return out
}

func (o *observer) keywordsAsked(ref engine.Ref) (list []string) {
	for i := range o.keywords {
		if o.board().hasKeyword(o.db, ref, &o.keywords[i]) {
			list = append(list, o.keywords[i].Text)
		}
	}
	return list
}

func (o *observer) object(ref engine.Ref) wire.Object {
	in := o.inspect(ref)
	out := wire.Object{ID: int(in.Identity), Name: o.nameOf(&in), Zone: in.Zone.String(), Owner: o.name(in.Owner), Damage: in.Damage,
		Counters: o.say.counters(o.s.AllCounters(ref)), Designations: o.say.designations(native{o.s, o.db}.Designations(ref)), Keywords: o.keywordsAsked(ref),
		Protector: o.say.protector(in.Protector), AttachedTo: o.mention(in.AttachedTo), Attacks: o.mention(in.Defender),
		Source: int(in.SourceIdentity), Ability: in.Ability}
	if in.Kind != engine.KindCard {
		out.Kind = objectKinds[in.Kind]
	}
	if holder(&in) != in.Owner {
		out.Controller = o.name(in.Controller)
	}
	if in.Kind != engine.KindAbility {
		out.ManaValue, out.HasAbilities = engine.ManaValue(o.s, o.db, ref), engine.HasAbilities(o.s, o.db, ref)
	}
	if hasSize(&in) {
		out.BasePower, out.BaseToughness = engine.BaseSize(o.s, o.db, ref)
	}
	o.say.characteristics(&out, &in.Characteristics)
	for _, q := range o.states {
		if o.hasQuality(&in, q) {
			out.Is = append(out.Is, q.Text)
		}
	}
	for p := range engine.Player(o.s.Seats()) {
		if o.sight && engine.CanSee(o.s, o.db, p, ref) {
			out.SeenBy = append(out.SeenBy, o.name(p))
		}
	}
	for _, c := range o.s.Commanders() {
		if c.Identity == in.Identity {
			o.say.commander(&out, c)
		}
	}
	return out
}

func (o *observer) mention(ref engine.Ref) *wire.Item {
	if p, ok := ref.Player(); ok {
		return &wire.Item{Player: o.name(p)}
	}
	if ref == engine.NoRef {
		return nil
	}
	in := o.inspect(ref)
	return &wire.Item{ID: int(in.Identity), Name: o.nameOf(&in), Whose: o.name(holder(&in))}
}

func (o *observer) waiting(withOptions bool) *wire.Question {
	req := o.req
	q := &wire.Question{Player: o.name(req.Player), Reason: req.Reason.String()}
	if req.Decider != req.Player {
		q.Decider = o.name(req.Decider)
	}
	if !withOptions {
		return q
	}
	q.Options = []wire.Item{}
	for _, option := range o.listed() {
		it := o.mention(option.Object)
		switch {
		case option.Kind == engine.OptNumber:
			it = &wire.Item{Number: &option.N}
		case it == nil:
			it = &wire.Item{Word: strings.Trim(o.optionText(option), `"`)}
		case option.Kind == engine.OptTrigger || option.Kind == engine.OptEffect:
			it.Ability = o.abilityNumber(option)
		}
		q.Options = append(q.Options, *it)
	}
	return q
}

func (o *observer) events() (events []wire.Event) {
	for i := range o.run.journal.Entries {
		e := &o.run.journal.Entries[i]
		for name, kind := range eventKinds {
			if e.Kind == kind {
				events = append(events, o.event(name, e))
			}
		}
	}
	for p, ids := range o.run.searched {
		if len(ids) > 0 {
			looked := wire.Event{Kind: wire.Looked, Player: o.name(engine.Player(p))}
			for _, id := range ids {
				looked.Objects = append(looked.Objects, wire.Item{ID: int(id)})
			}
			events = append(events, looked)
		}
	}
	return events
}

func (o *observer) event(kind string, e *engine.Entry) wire.Event {
	if e.Kind == engine.EvTriggered {
		source := wire.Item{ID: int(e.Source.Identity), Name: e.Source.Name, Ability: cmp.Or(e.Number, o.triggerNumber(e.Face, e.Ability))}
		return wire.Event{Kind: kind, Player: o.name(e.Source.Player), Objects: []wire.Item{source}}
	}
	out := wire.Event{Kind: kind}
	if e.Kind != engine.EvReveal {
		out.Player = o.name(e.Player)
	}
	for _, other := range e.Others {
		out.Objects = append(out.Objects, wire.Item{ID: int(other.Identity)})
	}
	return out
}
