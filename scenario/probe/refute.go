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
	// Log is the game with the real card, up to the first Request at which the two differ. Contrast may give none.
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
	if _, err := r.focusOn(variant.Name()); err != nil {
		return nil, err
	}
	otherDB, err := r.Env.DB.With(variant)
	if err != nil {
		return nil, err
	}
	return r.playSeatings(ctx, *r.planner, &pairing{card: variant.Name(), own: r.Env.DB, other: otherDB})
}

// focusOn has decks built around a card.
func (r *Refuter) focusOn(name string) (card engine.FaceID, err error) {
	card, ok := r.Env.DB.Lookup(name)
	if !ok {
		return 0, fmt.Errorf("the pool has no card %q", name)
	}
	if r.planner == nil {
		o := r.Options
		o.Focus, o.Decks = []engine.FaceID{card}, nil
		if r.planner, err = newPlanner(r.Env.DB, &o); err != nil {
			return 0, err
		}
	}
	r.planner.dealer.focusOn(r.Env.DB, card)
	return card, nil
}

// A pairing is two pools that differ in one card.
type pairing struct {
	card       string
	own, other *engine.DB
	reworded   bool // the two may put the choices within a spell or ability in other ways
}

func (r *Refuter) playSeatings(ctx context.Context, games planner, pair *pairing) (*Difference, error) {
	d, err := r.playGames(ctx, &games, 1, pair)
	if d != nil || err != nil || games.players > gamelog.LeastPlayers {
		return d, err
	}
	games.players++
	return r.playGames(ctx, &games, strideOfThree, pair)
}

// strideOfThree is how many games of two players there are for each of three, which takes much longer.
const strideOfThree = 4

func (r *Refuter) playGames(ctx context.Context, games *planner, stride int, pair *pairing) (*Difference, error) {
	t, second := &table{env: r.Env, state: new(engine.State)}, new(engine.State)
	for number := 1; number <= r.Options.Games && ctx.Err() == nil; number += stride {
		games.plan(&t.plan, number)
		t.plan.settings.SkipForced, t.answers = true, t.answers[:0] // a Request without a choice tells nothing
		err := invariant.Guard(func() error { return t.playBeside(pair, second) })
		if d, differs := errors.AsType[difference](err); differs {
			detail := fmt.Sprintf("in turn %d, %s: %s", t.state.Turn(), t.state.Step(), d)
			if games.players > gamelog.LeastPlayers {
				detail = fmt.Sprintf("with %d players, %s", games.players, detail)
			}
			found := &Difference{Game: number, Detail: detail}
			if pair.own == r.Env.DB && t.plan.start == nil {
				found.Log = logOf(r.Env, &t.plan, t.answers, invariant.Real())
			}
			return found, nil
		}
		if _, broken := errors.AsType[*invariant.Violation](err); broken {
			return nil, fmt.Errorf("game %d around %q and its variant: %w", number, pair.card, err)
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

func (t *table) playBeside(pair *pairing, second *engine.State) error {
	own, other := side{t.state, pair.own}, side{second, pair.other}
	for _, game := range [...]side{own, other} {
		if err := t.plan.begin(game.s, game.db); err != nil {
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
		if pair.reworded && (own.isMidway() || other.isMidway()) {
			if !own.isAskedAlike(other) {
				break // the same answers no longer mean the same
			}
		} else if d := own.differs(other); d != "" {
			return d
		}
		if req == nil || own.s.Turn() > t.plan.lastTurn || invariant.Size(own.s) > mostObjects*own.s.Seats() {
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
	if x, y := a.s.Pending(), b.s.Pending(); x != nil && y != nil && !a.isAskedAlike(b) {
		return difference(fmt.Sprintf("with the card, %s is asked %s with %d options; with the variant, %s is asked %s with %d",
			gamelog.Seat(x.Player), x.Reason, len(x.Options), gamelog.Seat(y.Player), y.Reason, len(y.Options)))
	}
	return ""
}

func (a side) isAskedAlike(b side) bool {
	x, y := a.s.Pending(), b.s.Pending()
	if x == nil || y == nil {
		return x == y
	}
	return x.Player == y.Player && x.Reason == y.Reason && x.Min == y.Min && x.Max == y.Max && slices.EqualFunc(x.Options, y.Options, sameOption)
}

// isMidway reports whether the game waits for a choice that another wording of the same card might put otherwise.
func (a side) isMidway() bool {
	req := a.s.Pending()
	return req != nil && !slices.Contains([]engine.Reason{engine.Priority, engine.Target, engine.Attackers, engine.Blockers}, req.Reason)
}

func sameOption(a, b engine.Option) bool {
	return a.Kind == b.Kind && a.Object == b.Object && a.Other == b.Other && (a.Object != engine.NoRef || a.Kind == engine.OptName || a.N == b.N)
}
