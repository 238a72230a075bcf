package anyblock

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/cputime"
	"github.com/manaproof/manaproof/scenario/invariant"
	"github.com/manaproof/manaproof/scenario/narrate"
)

// A game is played for so long.
const (
	mostRequests   = 200
	actionsInATurn = 10
)

// A legal game that passes one of these is cut off.
const (
	mostObjects     = 120 // on the battlefield, on the stack and in the command zone
	mostOptions     = 500
	mostEntries     = 5000
	mostRepetitions = 300 // of abilities in one turn, with everybody idle
)

var (
	errCrowded = fmt.Errorf("%w: it has grown past what is worth checking", engine.ErrTooLarge)
	errUpset   = fmt.Errorf("%w: what a payment set off has spoiled it", engine.ErrTooLarge)
	errSlow    = fmt.Errorf("%w: every Advance returns, but checking them all takes too long", engine.ErrTooLarge)
	errLoops   = fmt.Errorf("%w: it loops by its players' choice", engine.ErrTooLarge)
)

var rates = invariant.Rates{Audit: 1, Reference: 1, Replay: 1, Clone: 24, Secrets: 16, Options: 32}

// A game is one playing of a case.
type game struct {
	*gameCase
	db      *engine.DB
	state   *engine.State
	journal engine.Journal
	monitor invariant.Monitor
	watch   watchdog
	began   time.Duration // of processor time

	dice          *rand.Rand
	player        *engine.RandomPlayer
	turn, actions int32
	requests      int

	trial       *engine.Journal // of the copy on which the monitor looks ahead
	repetitions int
	loops       bool
}

// play plays a case. Its error is nil, engine.ErrTooLarge for a game that is cut off, or what went wrong.
func play(c *gameCase) (g *game, err error) {
	// Most slow games are ones that grow, and those needn't be waited for.
	for _, fuse := range [...]time.Duration{*patience / 20, *patience} {
		g = &game{gameCase: c, began: cputime.Used()}
		if err = g.watch.stop(invariant.Guard(func() error { return g.playWithin(fuse) })); !errors.Is(err, errStopped) {
			break
		}
		if g.hasOutgrown(g.watch.last) {
			return g, errCrowded
		}
	}
	return g, err
}

func (g *game) playWithin(fuse time.Duration) (err error) {
	if g.db, err = g.pool(); err != nil {
		return fmt.Errorf("the blocks are valid, and don't load: %w", err)
	}
	g.watch.start(g.db, fuse)
	if g.state, err = g.start(g.db); err != nil {
		return err
	}
	return g.playOn()
}

// hasOutgrown reports whether the game, or a copy that looks ahead, has too many objects or has done too much.
func (g *game) hasOutgrown(s *engine.State) bool {
	return s != nil && invariant.Size(s)+len(s.Zone(def.Command, 0)) > mostObjects || len(g.journal.Entries) > mostEntries || g.trial != nil && len(g.trial.Entries) > mostEntries
}

func (g *game) playOn() error {
	g.dice, g.player = rand.New(rand.NewPCG(g.seed, 1)), engine.NewRandomPlayer(g.seed)
	calls := invariant.Real()
	calls.Advance = g.advance
	calls.Record = func(s *engine.State, journal *engine.Journal) {
		s.Record(journal)
		if s != g.state {
			g.trial, g.repetitions = journal, 0
		}
	}
	g.monitor = invariant.Monitor{Engine: calls, Rates: rates}
	if slices.ContainsFunc(g.built, tellsSecrets) {
		g.monitor.Rates.Secrets = 0
	}
	g.monitor.Begin(g.state, g.db, &g.journal, g.seed)
	var choice engine.Choice
	// It stops at a real choice, since the check of its log would otherwise play on to one, without this test's limits.
	for ; g.requests < mostRequests || g.state.Pending().Forced(); g.requests++ {
		req, err := g.monitor.Advance(choice)
		if err != nil {
			return err
		}
		if req == nil {
			break
		}
		choice = g.choose(req)
	}
	if err := g.monitor.Finish(); err != nil || !g.loops {
		return err
	}
	return errLoops
}

// tellsSecrets reports whether a card has a continuous effect, or an amount of mana, that depends on hidden cards.
// By its own text, what players see then depends on them too.
func tellsSecrets(card *def.Card) (tells bool) {
	walk(card, func(n *def.Node) {
		hidden, shown := false, n.Op == def.OpAddMana || n.Op == def.OpAddAnyColor
		if !shown && n.Op != def.OpStatic && n.Op != def.OpDefines && n.Op != def.OpLasting {
			return
		}
		def.Expanded(n)[0].Walk(func(part *def.Node) {
			from := part.Arg(def.RoleFrom)
			hidden = hidden || part.Op == def.OpTop || from != nil && from.Op == def.OpZone && !def.Zone(from.N).Public()
			shown = shown || def.Specs[part.Op].Kind == def.KindChange || slices.Contains([]def.Op{def.OpMayLook, def.OpMayPlay, def.OpControlPlayer}, part.Op)
		})
		tells = tells || hidden && shown
	})
	return tells
}

// advance is engine.Advance, for the game and for each copy of it, with the limits of this test.
func (g *game) advance(s *engine.State, db *engine.DB, choice engine.Choice) (*engine.Request, error) {
	g.watch.beat(s)
	var read int
	if g.trial != nil {
		read = len(g.trial.Entries)
	}
	req, err := engine.Advance(s, db, choice)
	lookingAhead := g.trial != nil && len(g.trial.Entries) > read
	switch {
	case s != g.state && !lookingAhead:
		return req, err
	case req != nil && len(req.Options) > mostOptions, g.hasOutgrown(s) && (req != nil || errors.Is(err, engine.ErrBudget)):
		return nil, errCrowded
	case err != nil:
		return req, err
	case cputime.Used()-g.began > *patience/2:
		return nil, errSlow
	}
	if g.upsetsAPayment(&g.journal) || lookingAhead && g.upsetsAPayment(g.trial) {
		return nil, errUpset
	}
	if lookingAhead {
		for _, e := range g.trial.Entries[read:] {
			if e.Kind == engine.EvTriggered || e.Kind == engine.EvReplaced || e.Kind == engine.EvResolve {
				g.repetitions++
			}
		}
		if g.repetitions > mostRepetitions {
			g.loops = true
			return nil, errLoops
		}
	}
	return req, nil
}

// upsetsAPayment reports whether an action has just been taken back after its payment set off a replacement effect, or a
// mana ability that does more than add mana. No payment is planned for what those do, and the rules then reverse it.
func (g *game) upsetsAPayment(journal *engine.Journal) bool {
	reversed := false
	for _, e := range slices.Backward(journal.Entries) {
		switch {
		case e.Kind == engine.EvReversed:
			reversed = true
		case !reversed:
		case e.Kind == engine.EvStepBegins, e.Kind == engine.EvResolve, e.Kind == engine.EvCast:
			return false
		case e.Kind == engine.EvReplaced, e.Ability > 0 && g.hasRiders(e.Face):
			return true
		}
	}
	return false
}

// hasRiders reports whether a built card has a block that adds mana and does something else too.
func (g *game) hasRiders(face engine.FaceID) (found bool) {
	card := g.db.Definition(face)
	if card == nil || shippedByName()[card.Name()] != nil {
		return false
	}
	walk(card, func(n *def.Node) {
		found = found || n.Op == def.OpList && len(n.Args) > 1 && slices.ContainsFunc(n.Args, func(part *def.Node) bool {
			return part.Op == def.OpAddMana || part.Op == def.OpAddAnyColor || part.Op == def.OpAddProduced
		})
	})
	return found
}

// choose answers at random. It passes often enough for the stack to resolve, and now and then pays mana by hand.
func (g *game) choose(req *engine.Request) engine.Choice {
	if req.Turn != g.turn {
		g.turn, g.actions = req.Turn, 0
	}
	switch priority := req.Reason == engine.Priority; {
	case priority && (g.actions >= actionsInATurn || g.dice.IntN(3) > 0 && g.state.Step() != def.StepPrecombatMain):
		return engine.Choice{0}
	case priority:
		pick := g.dice.IntN(len(req.Options))
		if o := req.Options[pick]; o.Kind == engine.OptMana && slices.Contains(lands, engine.Inspect(g.state, g.db, o.Object).Name) {
			pick = g.player.Choose(req)[0]
		}
		if pick > 0 {
			g.actions++
		}
		return engine.Choice{pick}
	case req.Reason == engine.PayMana && req.Max == 1 && g.dice.IntN(3) == 0:
		return engine.Choice{g.dice.IntN(len(req.Options))}
	}
	return g.player.Choose(req)
}

// ran counts the built cards' abilities that use the stack or make mana, and those of them that the journal shows at work.
func (g *game) ran() (ran, all int) {
	for _, card := range g.built {
		for _, face := range card.Faces {
			id, _ := g.db.Lookup(face.Name)
			for i, ability := range face.Abilities {
				if ability.Op != def.OpActivated && ability.Op != def.OpTriggered && ability.Op != def.OpSpellAbility {
					continue
				}
				all++
				if slices.ContainsFunc(g.journal.Entries, func(e engine.Entry) bool { return e.Face == id && e.Ability == i+1 }) {
					ran++
				}
			}
		}
	}
	return ran, all
}

// lastEvents tells how the game came to where it stands.
func (g *game) lastEvents() string {
	const told = 12
	return narrate.Events(g.journal.Entries[max(len(g.journal.Entries)-told, 0):], narrate.Names{"P0", "P1", "P2", "P3"})
}
