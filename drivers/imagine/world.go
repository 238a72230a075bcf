package imagine

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/invariant"
)

// World is an imagined game that waits at a Request like the view's.
type World struct {
	State *engine.State

	db  *engine.DB
	ids []engine.ViewID // by Identity, from 1
}

// ErrOutOfReach is the error for a Request that no position leads to, such as one in the middle of a resolution.
var ErrOutOfReach = errors.New("the Request can't be reached from a position")

// mostSteering bounds the Requests between a position and the view.
const mostSteering = 200

// Reach imagines a game at the view's Request, which is for priority or the start of an attack or a block. The viewer's
// library is the rest of own, their list. An opponent's hidden cards are more of those that they have shown.
func Reach(db *engine.DB, view *engine.PlayerView, own *deck.Deck, dice *rand.Rand) (*World, error) {
	req := view.Request
	declares := req.Reason == engine.Attackers || req.Reason == engine.Blockers
	if req.Reason != engine.Priority && !declares || req.Piece > 0 || req.Player != view.Viewer {
		return nil, ErrOutOfReach
	}
	k, err := newSketch(db, view, guesser(db, view, own, dice))
	if err != nil {
		return nil, err
	}
	if view.Step == def.StepDeclareAttackers || view.Step == def.StepDeclareBlockers {
		k.rewindCombat(view)
	}
	if !k.takeBackSpells(view.Stack) {
		return nil, ErrOutOfReach
	}
	w := &World{State: &engine.State{Settings: engine.Settings{AutoMana: true}}, db: db}
	if err := k.settle(w.State); err != nil {
		return nil, err
	}
	w.ids = k.ids
	return w, w.steer(view)
}

func guesser(db *engine.DB, view *engine.PlayerView, own *deck.Deck, dice *rand.Rand) func(engine.Player) engine.FaceID {
	var shown [engine.MaxPlayers][]engine.FaceID
	seat := &view.Players[view.Viewer]
	seen := slices.Concat(view.Battlefield, view.Stack, view.Exile)
	for p := range view.Players {
		seen = append(seen, view.Players[p].Graveyard...)
	}
	for _, o := range slices.Concat(seen, seat.Hand, seat.Library) {
		if face, known := db.Lookup(o.Name); known && !o.Commander && o.Kind == engine.KindCard {
			shown[o.Owner] = append(shown[o.Owner], db.CardOf(face))
		}
	}
	var unseen []engine.FaceID
	if own != nil {
		for _, e := range own.Main {
			if face, known := db.Lookup(e.Name); known {
				unseen = append(unseen, slices.Repeat([]engine.FaceID{db.CardOf(face)}, e.Count)...)
			}
		}
	}
	for _, card := range shown[view.Viewer] {
		if i := slices.Index(unseen, card); i >= 0 {
			unseen = slices.Delete(unseen, i, i+1)
		}
	}
	dice.Shuffle(len(unseen), func(i, j int) { unseen[i], unseen[j] = unseen[j], unseen[i] })
	return func(owner engine.Player) (card engine.FaceID) {
		switch {
		case owner == view.Viewer && len(unseen) > 0:
			card, unseen = unseen[0], unseen[1:]
			return card
		case len(shown[owner]) > 0:
			return shown[owner][dice.IntN(len(shown[owner]))]
		}
		return engine.Filler
	}
}

// rewindCombat goes back to before the attack, since a Position has no combat.
func (k *sketch) rewindCombat(view *engine.PlayerView) {
	k.Step = def.StepBeginningOfCombat
	for _, o := range view.Battlefield {
		if i := slices.Index(k.ids, o.ID); i >= 0 && (o.Attacking || len(o.Blocking) > 0) {
			k.Objects[i].Tapped = false
		}
	}
}

// takeBackSpells puts each spell in its controller's hand, with the mana to cast it again. It is false for a stack that
// can't be had that way.
func (k *sketch) takeBackSpells(stack []engine.ObjectView) bool {
	for _, o := range stack {
		face, known := k.db.Lookup(o.Name)
		if !known || o.Kind != engine.KindCard {
			return false
		}
		k.add(engine.Placement{Face: face, Zone: def.Hand, Owner: o.Player, Controller: o.Player}, o.ID, 0)
		cost, pool := k.db.ManaCost(face), &k.Players[o.Player].Mana
		pool[def.Colorless] += cost.Generic + int32(cost.X)*o.X
		for symbol, n := range cost.Pips {
			t := def.White
			for !def.SymbolTypes[symbol].Has(t) {
				t++
			}
			pool[t] += int32(n)
		}
	}
	return true
}

// id is what the view calls an object, or 0 for a player or something that the view lacks.
func (w *World) id(r engine.Ref) engine.ViewID {
	if _, isPlayer := r.Player(); isPlayer || r == engine.NoRef {
		return 0
	}
	if i := int(engine.Inspect(w.State, w.db, r).Identity) - 1; i >= 0 && i < len(w.ids) {
		return w.ids[i]
	}
	return 0
}

func (w *World) is(r engine.Ref, h engine.Handle) bool {
	if p, isPlayer := r.Player(); isPlayer {
		return h.Kind == engine.KindPlayer && h.Player == p
	}
	return h.ID != 0 && w.id(r) == h.ID
}

// steer plays from the position to the view, making the attacks, blocks and casts that the view shows.
func (w *World) steer(view *engine.PlayerView) error {
	req, err := engine.Advance(w.State, w.db, nil)
	for range mostSteering {
		if err != nil || req == nil || w.State.Turn() != view.Turn || w.State.Step() > view.Step {
			break
		}
		if w.State.Step() == view.Step && len(w.State.Zone(def.Stack, 0)) == len(view.Stack) && w.Asks(view) {
			return nil
		}
		req, err = engine.Advance(w.State, w.db, w.toward(view, req))
	}
	return ErrOutOfReach
}

func (w *World) toward(view *engine.PlayerView, req *engine.Request) (choice engine.Choice) {
	height := len(w.State.Zone(def.Stack, 0))
	var top engine.ObjectView
	if height > 0 && height <= len(view.Stack) {
		top = view.Stack[height-1]
	}
	for i, o := range req.Options {
		var shown bool
		switch {
		case o.Kind == engine.OptAttack || o.Kind == engine.OptBlock:
			shown = slices.ContainsFunc(view.Battlefield, func(c engine.ObjectView) bool {
				return (c.Attacking && w.is(o.Other, c.Defender) || slices.ContainsFunc(c.Blocking, func(h engine.Handle) bool { return w.is(o.Other, h) })) && w.is(o.Object, c.Handle)
			})
		case o.Kind == engine.OptCast:
			shown = w.State.Step() == view.Step && height < len(view.Stack) && w.is(o.Object, view.Stack[height].Handle)
		case req.Reason == engine.Target:
			shown = slices.ContainsFunc(top.Targets, func(h engine.Handle) bool { return w.is(o.Object, h) })
		case req.Reason == engine.XValue:
			shown = o.N == top.X
		}
		if shown && len(choice) < req.Max {
			choice = append(choice, i)
		}
	}
	if len(choice) == 0 || len(choice) < req.Min {
		choice, _ = invariant.Idle(req)
	}
	return choice
}

// Asks reports whether the world's Request is for the same player and reason as the view's.
func (w *World) Asks(view *engine.PlayerView) bool {
	req := w.State.Pending()
	return req != nil && w.State.Turn() == view.Turn && req.Decider == view.Viewer && req.Player == view.Request.Player &&
		req.Reason == view.Request.Reason && req.Piece == view.Request.Piece
}

// Options gives, for each option of the world's Request, its index among the view's, or -1 if the view lacks it.
func (w *World) Options(view *engine.PlayerView) []int {
	type meaning struct {
		words         string
		object, other engine.ViewID
	}
	placed := func(h engine.Handle) engine.ViewID {
		if slices.Contains(w.ids, h.ID) {
			return h.ID
		}
		return 0
	}
	listed := map[meaning][]int{}
	for i, o := range view.Request.Options {
		m := meaning{withoutIDs(o.Text), placed(o.Object), placed(o.Other)}
		listed[m] = append(listed[m], i)
	}
	options := w.State.Pending().Options
	indexes := make([]int, len(options))
	for i, o := range engine.View(w.State, w.db, view.Viewer).Request.Options {
		m := meaning{withoutIDs(o.Text), w.id(options[i].Object), w.id(options[i].Other)}
		if indexes[i] = -1; len(listed[m]) > 0 {
			indexes[i], listed[m] = listed[m][0], listed[m][1:]
		}
	}
	return indexes
}

func withoutIDs(option string) string {
	parts := strings.Split(option, "#")
	for i := 1; i < len(parts); i++ {
		parts[i] = strings.TrimLeft(parts[i], "0123456789")
	}
	return strings.Join(parts, "")
}

// Follow makes the viewer's choice in the world too, so that it is there for the Requests that go on from it.
func (w *World) Follow(choice engine.Choice) error {
	w.State.Settings.SkipForced = true
	_, err := engine.Advance(w.State, w.db, choice)
	return err
}
