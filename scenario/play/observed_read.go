package play

import (
	"cmp"
	"math"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/vocab"
	"github.com/manaproof/manaproof/scenario/wire"
)

// boardReader makes an observed board of a checkpoint.
type boardReader struct {
	reading
	run *Run
	o   *observed
}

// look makes a checkpoint the game that checks are judged on. Its error is for one that breaks the protocol.
func (r *Run) look(said *wire.Checkpoint) error {
	b, c := &said.Board, r.c
	o := &observed{said: said, players: c.players, things: make([]thing, engine.MaxPlayers+1, engine.MaxPlayers+1+len(b.Objects)), byID: map[engine.Identity]engine.Ref{}}
	in := &boardReader{reading: reading{players: c.players}, run: r, o: o}
	if !slices.EqualFunc(b.Players, c.players, func(p wire.Player, name string) bool { return p.Name == name }) {
		in.failf("the players are not %s", lang.JoinPlayers(c.players))
		return in.err
	}
	if b.Turn < 1 || (b.Question == nil) == (b.Result == nil) {
		in.failf("a board needs a turn, and either a question or a result")
	}
	g := game{run: r, db: c.db, seen: o, checked: r.main.checked, blocking: r.main.blocking}
	o.active, o.step, o.daytime = in.seat(b.Active), in.step(b.Step), in.daytime(b.Daytime)
	for seat := range b.Players {
		in.player(engine.Player(seat), &g)
	}
	in.objects()
	g.req = in.request()
	in.outcome()
	in.events()
	for i, alias := range r.glossary.aliases {
		if id := b.Aliases[alias]; id != 0 && r.identities[i] == 0 {
			r.identities[i] = engine.Identity(id)
		}
	}
	if in.err == nil {
		r.main = g
	}
	return in.err
}

func (in *boardReader) player(seat engine.Player, g *game) {
	p := &in.o.said.Board.Players[seat]
	in.life(p)
	in.o.pools[seat], in.o.result.Losses[seat] = in.mana(p.Mana), in.loss(p.Lost)
	in.o.things[seat.Ref()] = thing{Object: engine.Object{Ref: seat.Ref(), Kind: engine.KindPlayer, Owner: seat, Controller: seat},
		said: wire.Object{Keywords: p.Keywords}, counters: in.held(p.Counters), designations: in.designations(p.Designations)}
	for _, reason := range p.Asked {
		g.asked[seat].add(in.reason(reason))
	}
}

func (in *boardReader) held(counters map[string]int32) []engine.CounterCount {
	return slices.DeleteFunc(in.counters(counters), func(c engine.CounterCount) bool { return c.N == 0 })
}

func (in *boardReader) objects() {
	o, list := in.o, in.o.said.Board.Objects
	for i := range list {
		said := &list[i]
		id := engine.Identity(said.ID)
		if said.ID < 1 || said.ID > math.MaxInt32 || o.byID[id] != engine.NoRef {
			in.failf("%q needs an id of its own, from 1, and has %d", said.Name, said.ID)
		}
		t := in.object(said)
		t.listed = true
		o.byID[id] = in.add(t)
		if t.Commander && said.ID >= 1 && said.ID <= len(in.run.c.start.position.Objects) {
			o.commanders = append(o.commanders, in.commander(said))
		}
	}
	for i := range list {
		host, defender := in.ref(list[i].AttachedTo), in.ref(list[i].Attacks)
		t := &o.things[engine.MaxPlayers+1+i]
		t.AttachedTo, t.Defender, t.Source = host, defender, o.byID[t.SourceIdentity]
	}
}

func (in *boardReader) add(t thing) engine.Ref {
	t.Ref = engine.Ref(len(in.o.things))
	in.o.things = append(in.o.things, t)
	return t.Ref
}

func (in *boardReader) object(said *wire.Object) thing {
	is := func(state string) bool { return slices.Contains(said.Is, state) }
	for _, state := range said.Is {
		if !(vocab.Quality{Text: state}).IsReported() {
			in.failf("%q is no state", state)
		}
	}
	t := thing{said: *said, counters: in.held(said.Counters), designations: in.designations(said.Designations), Object: engine.Object{
		Characteristics: in.characteristics(said), Identity: engine.Identity(said.ID), Name: in.spelled(said.Name), Zone: in.zone(said.Zone),
		Kind:  engine.ObjectKind(in.among("kind of object", cmp.Or(said.Kind, objectKinds[engine.KindCard]), objectKinds[:])),
		Owner: in.seat(said.Owner), Controller: in.controller(said), Protector: in.protector(said.Protector), Damage: said.Damage,
		Tapped: is(stateTapped), SummoningSick: is(stateSick), FaceDown: is(stateFaceDown), PhasedOut: is(vocab.PhasedOut),
		Commander: is(stateCommander), Attacking: is(stateAttacking), Blocking: is("blocking"),
		SourceIdentity: engine.Identity(said.Source), Ability: said.Ability,
	}}
	for _, d := range t.designations {
		t.Designations |= 1 << d.Kind
	}
	c := in.run.c
	named, known := c.db.Lookup(t.Name)
	if t.Card = named; t.Kind == engine.KindCard && said.ID >= 1 && said.ID <= len(c.start.position.Objects) {
		t.Card = c.db.CardOf(c.start.position.Objects[said.ID-1].Face)
	}
	if t.Face = t.Card; known {
		t.Face = named
	}
	t.FaceDown = t.FaceDown && (known || t.Kind == engine.KindCard) // or else the name that it was given stands
	return t
}

// spelled is a name as the scenario's cards spell it, which another engine may do without accents or in another case.
func (in *boardReader) spelled(name string) string {
	if key := text.Fold(name); in.run.glossary.meanings[key].name != nil && text.Fold(in.run.glossary.meanings[key].name.Text) == key {
		return in.run.glossary.meanings[key].name.Text
	}
	return name
}

// ref is the player or the object that an item mentions. An object need not be in any zone, as a token that has ceased isn't.
func (in *boardReader) ref(it *wire.Item) engine.Ref {
	switch {
	case it == nil:
		return engine.NoRef
	case it.Player != "":
		return in.seat(it.Player).Ref()
	case it.ID < 1:
		in.failf("an object is mentioned without its id")
	}
	id := engine.Identity(it.ID)
	ref := in.o.byID[id]
	if ref == engine.NoRef {
		gone := engine.Object{Identity: id, Kind: engine.KindToken, Name: in.spelled(it.Name), Zone: def.Battlefield}
		if it.Whose != "" {
			gone.Owner, gone.Controller = in.seat(it.Whose), in.seat(it.Whose)
		}
		ref = in.add(thing{Object: gone})
	}
	if it.Ability > 0 && in.o.things[ref].Kind != engine.KindAbility {
		ability := in.o.things[ref]
		ability.Kind, ability.Ability, ability.SourceIdentity, ability.listed = engine.KindAbility, it.Ability, id, false
		ref = in.add(ability)
	}
	return ref
}

func (in *boardReader) request() *engine.Request {
	q := in.o.said.Board.Question
	if q == nil {
		return nil
	}
	req := &engine.Request{Question: engine.Question{Player: in.seat(q.Player), Decider: in.seat(cmp.Or(q.Decider, q.Player)), Reason: in.reason(q.Reason)}}
	for i := range q.Options {
		req.Options = append(req.Options, in.option(&q.Options[i], req.Reason))
	}
	return req
}

func (in *boardReader) option(it *wire.Item, reason engine.Reason) engine.Option {
	switch key := text.Fold(it.Word); {
	case it.Number != nil:
		return engine.Option{Kind: engine.OptNumber, N: *it.Number}
	case key == "":
		return engine.Option{Kind: engine.OptObject, Object: in.ref(it)}
	case reason == engine.Color && key == def.Colorless.String():
		return engine.Option{Kind: engine.OptColor, N: int32(def.Colorless)}
	case reason == engine.Color:
		return engine.Option{Kind: engine.OptColor, N: int32(in.color(key))}
	case reason == engine.Name:
		face, _ := in.run.c.db.Lookup(it.Word)
		return engine.Option{Kind: engine.OptName, N: int32(face)}
	default:
		for _, kind := range [...]engine.OptionKind{engine.OptYes, engine.OptNo} {
			if kind.String() == key {
				return engine.Option{Kind: kind}
			}
		}
		return engine.Option{Kind: engine.OptSubtype, N: int32(def.SubtypeOf(key))} // which any other word matches as well
	}
}

func (in *boardReader) outcome() {
	if r := in.o.said.Board.Result; r != nil {
		if in.o.result.Ending, in.o.result.Winner = engine.ByEffect, engine.NoPlayer; r.Winner != "" {
			in.o.result.Winner = in.seat(r.Winner)
		}
	}
	if t := in.o.said.Trial; t != nil {
		for _, cause := range t.Causes {
			in.among("cause", cause, wire.Causes)
		}
	}
}

// eventKinds is the entries of a journal that the protocol tells of.
var eventKinds = map[string]engine.EventKind{wire.Triggered: engine.EvTriggered, wire.Revealed: engine.EvReveal, wire.Looked: engine.EvLook, wire.Shuffled: engine.EvShuffle}

// events writes the journal anew.
func (in *boardReader) events() {
	journal := &in.run.journal
	journal.Entries = journal.Entries[:0]
	for _, said := range in.o.said.Board.Events {
		kind, known := eventKinds[said.Kind]
		if !known || kind == engine.EvTriggered && len(said.Objects) != 1 {
			in.failf("%q with %s is no event", said.Kind, text.Count(len(said.Objects), "object"))
			return
		}
		e := engine.Entry{Kind: kind}
		if kind != engine.EvReveal {
			e.Player = in.seat(said.Player)
		}
		for _, it := range said.Objects {
			e.Others = append(e.Others, engine.Mention{Identity: engine.Identity(it.ID)})
		}
		if kind == engine.EvTriggered {
			source := said.Objects[0]
			e.Number, e.Source = source.Ability, engine.Mention{Kind: engine.KindToken, Player: e.Player, Identity: e.Others[0].Identity, Name: in.spelled(source.Name)}
			if t := in.o.things[in.o.byID[e.Source.Identity]]; t.Kind == engine.KindCard {
				e.Source.Kind, e.Source.Face = t.Kind, t.Card
			}
		}
		journal.Entries = append(journal.Entries, e)
	}
}
