package suggest

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/play"
	"github.com/manaproof/manaproof/scenario/proof"
	"github.com/manaproof/manaproof/scenario/vocab"
)

// A table is what one search reuses from script to script.
type table struct {
	run       play.Run
	scratch   engine.State
	judge     proof.Judge
	lookout   lookout
	searchers engine.PlayerSet // who has found a card in this game
	theirs    sight            // the latest of a mutant
}

// A script is played between two checks whose results don't count. The first starts the game, and leaves alone any Request that
// waits. The last is never made: a scenario must end in a check, and this one has the journal kept.
const (
	firstCheck = "Alice decides for Bob"
	lastCheck  = "Alice's library was shuffled"
)

// start begins a script's game, and reports whether its position could be set up.
func (h *hunt) start(c *play.Compiled, first int, variant *play.Variant) bool {
	h.lookout, h.searchers = lookout{}, 0
	h.run.Start(c, play.Options{Variant: variant, Quiet: true, OnRequest: h.onRequest})
	err := h.run.Step(first)
	f, _ := errors.AsType[*play.Failure](err)
	return h.held(err) || f.Class == play.LegalityCheck
}

func (h *hunt) onRequest(s *engine.State, db *engine.DB, req *engine.Request, choice engine.Choice) {
	// A step with more than the usual Requests is in a loop, which may pile up effects.
	const ofEmptyGame, usualRequests = 8, 100
	h.work += ofEmptyGame + len(s.Zone(def.Battlefield, 0)) + max(h.lookout.requests-usualRequests, 0)
	if req.Reason == engine.Search && len(choice) > 0 && req.Options[choice[0]].Kind == engine.OptObject {
		h.searchers |= req.Player.Set()
	}
	h.lookout.onRequest(s, db, req, choice)
}

// newEnv returns what scenarios are compiled against. It is quickest for those with no cards but the ones named.
func newEnv(pool *cards.Pool, names []string) *play.Env {
	return &play.Env{Pool: pool, Stock: vocab.NewStock(pool, names...)}
}

func stepsOf(k lang.Kind, texts ...string) []play.Step {
	steps := make([]play.Step, len(texts))
	for i, text := range texts {
		steps[i] = play.Step{Kind: k, Text: text}
	}
	return steps
}

// A tape is a script that is ready to be played, and how it goes with the card.
type tape struct {
	script
	compiled *play.Compiled
	first    int     // the index of the check before its When steps
	sights   []sight // one more than it has steps

	usesChance bool           // the game has drawn on its random generator
	lucky      map[point]bool // what depends on the seed, once that has been tried
}

func (h *hunt) compile(s *script, seed int) (*play.Compiled, int, bool) {
	givens := s.givens()
	if seed != 0 {
		givens = append(givens, "the seed is "+strconv.Itoa(seed))
	}
	steps := slices.Concat(stepsOf(lang.Given, givens...), stepsOf(lang.Then, firstCheck), stepsOf(lang.When, s.steps...), stepsOf(lang.Then, lastCheck))
	c, err := play.Compile(h.env, &play.Scenario{Steps: steps})
	return c, len(givens), err == nil
}

// open starts a game at a position, for steps that are made up as it goes.
func (h *hunt) open(pos *position) bool {
	c, first, ok := h.compile(&script{position: *pos}, 0)
	return ok && h.start(c, first, nil) && h.run.State().Pending() != nil
}

// held reports whether a step went through. It counts those that the engine's own budget ended, which take a long time.
func (h *hunt) held(err error) bool {
	if f, ok := errors.AsType[*play.Failure](err); ok && f.Class == play.OutOfBudget {
		h.stalls++
	}
	return err == nil
}

// record plays a script with the card. The tape ends before the first step that fails, and is nil if the position does.
func (h *hunt) record(s script, seed int) *tape {
	t := &tape{script: s}
	var ok bool
	if t.compiled, t.first, ok = h.compile(&s, seed); !ok {
		return nil
	}
	t.sights = make([]sight, len(s.steps)+1)
	played := h.replay(t, nil, h.card, func(stop int) *sight { return &t.sights[stop] }, func(int) bool { return true })
	if played < 0 {
		return nil
	}
	t.steps, t.sights = s.steps[:played], t.sights[:played+1]
	if now := h.run.State(); now != nil {
		pos, _, _ := engine.PositionOf(now, h.run.DB())
		t.usesChance = pos.Seed != uint64(seed)
	}
	return t
}

// replay plays a tape's steps until one fails, and returns how many held, or -1 if the position didn't. It looks at the game
// at each stop, and says when it has seen all that it will of one. It ends early if seen is false.
func (h *hunt) replay(t *tape, variant *play.Variant, card *def.Card, sightAt func(stop int) *sight, seen func(stop int) bool) int {
	if !h.start(t.compiled, t.first, variant) {
		return -1
	}
	for stop := 0; ; stop++ {
		g, s := game{h.run.State(), h.run.DB()}, sightAt(stop)
		if s.look(observer{game: g, notices: h.notices, searchers: h.searchers}, h.run.Journal(), card, stop == 0); stop == len(t.steps) {
			seen(stop)
			return stop
		}
		h.lookout.start(g, s)
		// As in a proof, waiting for an empty stack to resolve is passed over for a mutant.
		idle := variant != nil && !s.asks && len(g.stack()) == 0 && strings.HasSuffix(t.steps[stop], "stack resolves")
		s.aheadKnown = !idle && h.held(h.run.Step(t.first+1+stop))
		if !seen(stop) || !s.aheadKnown && !idle {
			return stop
		}
	}
}

// contrasts plays a tape with a mutant, and lists the checks that would tell it from the card. It stops at one that costs
// no more than enough.
func (h *hunt) contrasts(t *tape, q *quarry, enough int) (found []contrast) {
	if q.escapes > mostEscapes || q.variant.Set(t.compiled, q.Card) != nil {
		return nil
	}
	defer func(before int) {
		if h.stalls > before { // it is not played again, and the search for the others goes on
			h.stalls, q.escapes = before, mostEscapes+1
		}
	}(h.stalls)
	subject := h.card.Faces[0].Name
	theirs := &h.theirs
	played := h.replay(t, &q.variant, q.Card, func(int) *sight { return theirs }, func(stop int) bool {
		if t.amid(stop) {
			return true
		}
		found = append(found, t.sights[stop].contrasts(theirs, stop, subject)...)
		return cheapest(found) > enough && (t.sights[stop].waiting == theirs.waiting || !theirs.asks && !t.sights[stop].asks)
	})
	if played < 0 || played == len(t.steps) || theirs.aheadKnown || t.sights[played].waiting != theirs.waiting {
		return found
	}
	if h.lookout.ranAway {
		return append(found, contrast{played + 1, topic{kind: waitingKind}, value{text: t.sights[played+1].waiting}, value{text: "the game is a draw"}, fair})
	}
	if p, deed, ok := deedOf(t.steps[played]); ok && !t.amid(played+1) {
		refused := topic{ableKind, label{player: p}, deed}
		found = append(found, contrast{played, refused, value{n: 1}, value{}, refused.cost(subject) + 1})
	}
	return found
}
