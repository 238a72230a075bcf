package transcribe

import (
	"cmp"
	"errors"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// Point writes a passing scenario that reaches a log's game as it is after so many choices. It starts from the latest
// position that says all there is to say, which may be that point itself, and from the decks if there is none.
func (w *Scribe) Point(log *gamelog.Log, count int, title string) (*Feature, error) {
	if _, err := w.games.Replay(log, count, nil); err != nil {
		return nil, err
	}
	conceder := engine.NoPlayer
	if len(log.Decks) == gamelog.LeastPlayers && count > 0 && log.Actions[count-1].Reason == 0 {
		conceder, count = log.Actions[count-1].Player, count-1
	}
	closing := func(s *engine.State) []section {
		sections := []section{{"Then", w.checks(s)}}
		if conceder != engine.NoPlayer {
			sections = append(sections, section{"When", []step{stepf("%s concedes", players[conceder])}},
				section{"Then", []step{stepf("%s loses by concession", players[conceder])}})
		}
		return sections
	}
	whole, err := w.fromLog(log, nil, count)
	if err != nil {
		return nil, err
	}
	restarts, original, err := w.restarts(whole)
	if err != nil {
		return nil, err
	}
	if original.violation != nil {
		return nil, errors.Join(errors.New("no scenario can pass here: the game breaks an invariant"), original.violation)
	}
	want := w.fingerprint(original.end, false)
	for _, r := range slices.Backward(restarts) {
		if !r.exact {
			continue
		}
		if r.position, err = w.restate(r.position); err != nil {
			continue
		}
		if p, err := w.follow(r.game, false, nil); err != nil || p.violation != nil || w.fingerprint(p.end, false) != want {
			continue
		}
		if f, err := w.write(r.game, title, false, closing); err == nil {
			return f, nil
		}
	}
	return w.write(whole, title, false, closing)
}

// checks says how the game stands, as a start for an author's own checks.
func (w *Scribe) checks(s *engine.State) (steps []step) {
	switch req, result := s.Pending(), s.Result(); {
	case result.Over() && result.Winner == engine.NoPlayer:
		steps = append(steps, stepf("the game is a draw"))
	case result.Over():
		steps = append(steps, stepf("%s wins", players[result.Winner]))
	case req.Reason != engine.Priority:
		steps = append(steps, stepf("%s is asked %q", players[req.Player], req.Reason))
	default:
		steps = append(steps, stepf("%s has priority", players[req.Player]))
		var names []string
		for _, r := range slices.Backward(s.Zone(def.Stack, 0)) {
			o := engine.Inspect(s, w.db, r)
			names = append(names, text.Quote(cmp.Or(o.Name, w.db.Name(o.Card))))
		}
		if len(names) > 0 && !slices.Contains(names, `""`) {
			steps = append(steps, stepf("the stack is %s", list(names)))
		}
	}
	for p := range engine.Player(s.Seats()) {
		if loss := s.Result().Losses[p]; loss != engine.NotEnded && s.Seats() > gamelog.LeastPlayers {
			steps = append(steps, stepf("%s loses by %s", players[p], loss))
			continue
		}
		steps = append(steps, stepf("%s has %d life", players[p], s.Life(p)))
	}
	return steps
}
