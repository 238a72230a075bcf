package probe

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/invariant"
	"github.com/manaproof/manaproof/scenario/mutant"
)

// Claim is an EQUIVALENT note, with the mutant that it says no position can tell from the card.
type Claim struct {
	Entry  *cards.Entry
	Note   syntax.Note
	Mutant mutant.Mutant
}

// Claims lists the notes of these cards. One that names no mutant is left for the ledger to report.
func Claims(env *gamelog.Env, of []Coverage) (claims []Claim) {
	for _, c := range of {
		e, ok := env.Pool.Find(c.Card)
		if !ok || len(e.Equivalents()) == 0 {
			continue
		}
		mutants := mutant.Of(e.Block, mutant.Options{Header: true})
		for _, note := range e.Equivalents() {
			if i := slices.IndexFunc(mutants, func(m mutant.Mutant) bool { return m.ID == note.Subject }); i >= 0 {
				claims = append(claims, Claim{e, note, mutants[i]})
			}
		}
	}
	return claims
}

// Difference is a game that goes another way with a variant of a card.
type Difference struct {
	Game   int
	Detail string
	// Log is the game with the real card, up to the first Request at which the two differ.
	Log *gamelog.Log
}

// A Refuter tries one variant after another. Of its Options it reads Seed, Games, Players, Commander and Cards.
type Refuter struct {
	Env     *gamelog.Env
	Options Options

	planner *planner // kept, since making one costs as much as the pool is large
}

// SideBySide plays games around a card, and each again with the variant in its place and the same answers.
// It returns the first in which they differ, or nil. Games of two players are followed by some of three, since a
// variant may differ only there.
func (r *Refuter) SideBySide(ctx context.Context, variant *def.Card) (*Difference, error) {
	env, o := r.Env, r.Options
	card, ok := env.DB.Lookup(variant.Name())
	if !ok {
		return nil, fmt.Errorf("the pool has no card %q", variant.Name())
	}
	otherDB, err := env.DB.With(variant)
	if err != nil {
		return nil, err
	}
	if r.planner == nil {
		o.Focus, o.Decks = []engine.FaceID{card}, nil
		if r.planner, err = newPlanner(env.DB, &o); err != nil {
			return nil, err
		}
	}
	r.planner.dealer.focusOn(env.DB, card)
	other := side{new(engine.State), otherDB}
	d, err := r.playGames(ctx, r.planner, 1, other, variant.Name())
	if d != nil || err != nil || r.planner.players > gamelog.LeastPlayers {
		return d, err
	}
	ofThree := *r.planner
	ofThree.players++
	return r.playGames(ctx, &ofThree, strideOfThree, other, variant.Name())
}

// strideOfThree is how many games of two players there are for each of three, which takes much longer.
const strideOfThree = 4

func (r *Refuter) playGames(ctx context.Context, games *planner, stride int, other side, card string) (*Difference, error) {
	t := &table{env: r.Env, state: new(engine.State)}
	for number := 1; number <= r.Options.Games && ctx.Err() == nil; number += stride {
		games.plan(&t.plan, number)
		t.plan.settings.SkipForced, t.answers = true, t.answers[:0] // a Request without a choice tells nothing
		err := invariant.Guard(func() error { return t.playBeside(other) })
		if d, differs := errors.AsType[difference](err); differs {
			detail := fmt.Sprintf("in turn %d, %s: %s", t.state.Turn(), t.state.Step(), d)
			if games.players > gamelog.LeastPlayers {
				detail = fmt.Sprintf("with %d players, %s", games.players, detail)
			}
			return &Difference{number, detail, logOf(r.Env, &t.plan, t.answers, invariant.Real())}, nil
		}
		if _, broken := errors.AsType[*invariant.Violation](err); broken {
			return nil, fmt.Errorf("game %d around %q and its variant: %w", number, card, err)
		}
	}
	return nil, ctx.Err()
}

type side struct {
	s  *engine.State
	db *engine.DB
}

type difference string

func (d difference) Error() string { return string(d) }

func (t *table) playBeside(other side) error {
	own := side{t.state, t.env.DB}
	for _, game := range [...]side{own, other} {
		game.s.Settings = t.plan.settings
		if err := engine.Start(game.s, game.db, &t.plan.setup); err != nil {
			return err
		}
	}
	t.policy.reset(&t.plan, own.db)
	var choice engine.Choice
	for range mostTurnRequests * own.s.Seats() {
		req, err := engine.Advance(own.s, own.db, choice)
		if err != nil {
			return err
		}
		if _, err := engine.Advance(other.s, other.db, choice); err != nil {
			return difference("only the variant ends with: " + err.Error())
		}
		if d := own.differs(other); d != "" {
			return d
		}
		if req == nil || invariant.Size(own.s) > mostObjects*own.s.Seats() {
			break
		}
		choice = t.policy.choose(own.s, req)
		t.note(invariant.Answer(choice))
	}
	return nil
}

// differs compares what a scenario could check, and none of the numbers that the two pools may give out differently.
func (a side) differs(b side) difference {
	if engine.Digest(a.s, a.db) != engine.Digest(b.s, b.db) {
		return "the positions differ"
	}
	for p := range engine.Player(a.s.Seats()) {
		if a.s.Pool(p) != b.s.Pool(p) {
			return "the positions differ"
		}
	}
	theirs := b.s.Zone(def.Battlefield, 0)
	for i, r := range a.s.Zone(def.Battlefield, 0) {
		x, y := engine.Inspect(a.s, a.db, r), engine.Inspect(b.s, b.db, theirs[i])
		if x.Face = y.Face; x.Characteristics != y.Characteristics {
			return difference(fmt.Sprintf("the characteristics of %q differ", x.Name))
		}
	}
	x, y := a.s.Pending(), b.s.Pending()
	if x == nil || y == nil {
		return ""
	}
	if x.Player != y.Player || x.Reason != y.Reason || x.Min != y.Min || x.Max != y.Max || !slices.EqualFunc(x.Options, y.Options, sameOption) {
		return difference(fmt.Sprintf("with the card, %s is asked %s with %d options; with the variant, %s is asked %s with %d",
			gamelog.Seat(x.Player), x.Reason, len(x.Options), gamelog.Seat(y.Player), y.Reason, len(y.Options)))
	}
	return ""
}

func sameOption(a, b engine.Option) bool {
	return a.Kind == b.Kind && a.Object == b.Object && a.Other == b.Other && (a.Object != engine.NoRef || a.Kind == engine.OptName || a.N == b.N)
}
