package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

// Action is one real choice, by its reason and meaning. A game is its Setup and its Actions in order;
// Requests with one answer have none.
type Action struct {
	Player Player
	Reason Reason   // 0 for a concession
	Picks  []string // as Describe gives them, with each object's Identity after its name
}

// Describe puts an option into words, with nothing hidden.
func Describe(s *State, db *DB, o Option) string {
	s.use(db)
	return s.describe(o, s.quote)
}

// word is an option that names no object.
func (s *State) word(o Option) string {
	switch o.Kind {
	case OptNumber:
		return strconv.Itoa(int(o.N))
	case OptColor, OptSpend:
		return def.ManaType(o.N).String()
	case OptSubtype:
		return s.db.SubtypeName(def.Subtype(o.N))
	case OptCounter:
		return s.db.CounterName(def.Counter(o.N))
	case OptName:
		return s.db.ByID[o.N].Name
	}
	return o.Kind.String()
}

func (s *State) describe(o Option, name func(Ref) string) string {
	if o.Object == NoRef && o.Kind != OptSpend {
		if o.Kind >= OptSubtype && o.Kind <= OptName {
			return strconv.Quote(s.word(o))
		}
		return s.word(o)
	}
	if o.Kind == OptSpend {
		if o.Object == NoRef {
			return "spend " + s.word(o)
		}
		return "spend " + s.word(o) + " from " + name(o.Object)
	}
	text := o.Kind.String() + " " + name(o.Object)
	switch o.Kind {
	case OptObject:
		return name(o.Object)
	case OptPlayLand, OptCast:
		if f := s.db.ByID[o.N]; len(s.db.ByID[f.Card].Faces) > 1 {
			text += " as " + strconv.Quote(f.Name)
		}
		if s.db.ByID[o.N].Role == def.Prototyped {
			text += " using prototype"
		}
		if o.Way == 1 {
			text += " for free"
		}
		if o.Way > 1 {
			for _, c := range s.wayOf(s.question.Player, o).terms {
				if c.term != 0 {
					t := s.termOf(s.node(c.term), c.scope.self, o.Object)
					text += strings.TrimSuffix(" using "+t.Name(name)+" "+t.Mana.String(), " ")
				}
			}
		}
	case OptActivate, OptMana, OptSpecial:
		if door := DoorOf(s, s.db, o); door != "" {
			return text + " to unlock " + strconv.Quote(door)
		}
		if o.Kind != OptSpecial && s.activatorOf(Option{Object: o.Object, N: 2}).Node != nil {
			text += " ability " + strconv.Itoa(int(o.N))
		}
		if ways := s.manaWays(o); o.Kind != OptActivate && (o.Way > 0 || len(ways) == 1) {
			text += " for " + ways[max(o.Way, 1)-1].String()
		}
	case OptConvoke:
		symbol := def.ManaCost{Exists: true, Generic: 1}
		if o.N < def.Symbols {
			symbol.Generic, symbol.Pips[o.N] = 0, 1
		}
		text += " for " + symbol.String()
	case OptAttack, OptBlock:
		text += " against " + name(o.Other)
	case OptTrigger:
		text += " ability " + strconv.Itoa(max(1, s.node(s.waitlist[o.N].scope.ability).Ordinal))
	}
	return text
}

// meanings describes each option of the pending Request. Of options that read alike, the later ones are numbered.
func (s *State) meanings() []string {
	list := make([]string, len(s.options))
	seen := map[string]int{}
	for i, o := range s.options {
		list[i] = s.describe(o, func(r Ref) string {
			if o := s.known(r); o.kind == KindCard || o.kind == KindToken {
				return strconv.Quote(s.db.ByID[s.db.ByID[o.face].Card].Name) + "#" + strconv.Itoa(int(o.identity))
			}
			return s.quote(r)
		})
		if seen[list[i]]++; seen[list[i]] > 1 {
			list[i] += " (" + strconv.Itoa(seen[list[i]]) + ")"
		}
	}
	return list
}

// ActionOf records a Choice that fits the pending Request.
func ActionOf(s *State, db *DB, choice Choice) Action {
	s.use(db)
	action, meanings := Action{Player: s.question.Player, Reason: s.question.Reason}, s.meanings()
	for _, pick := range choice {
		action.Picks = append(action.Picks, meanings[pick])
	}
	return action
}

// ChoiceOf finds the Choice that an Action stands for at the pending Request.
func ChoiceOf(s *State, db *DB, a Action) (Choice, error) {
	s.use(db)
	r := s.Pending()
	switch {
	case r == nil:
		return nil, ErrGameOver
	case r.Player != a.Player || r.Reason != a.Reason:
		return nil, fmt.Errorf("%w: it answers %s for P%d, but the game asks P%d for %s", ErrBadChoice, a.Reason, a.Player, r.Player, r.Reason)
	}
	meanings, choice := s.meanings(), Choice{}
	for _, pick := range a.Picks {
		i := slices.Index(meanings, pick)
		if i < 0 {
			return nil, fmt.Errorf("%w: %s is not among the options for %s: %s", ErrBadChoice, pick, r.Reason, strings.Join(meanings[:min(len(meanings), 20)], ", "))
		}
		choice = append(choice, i)
	}
	return choice, r.check(choice)
}

// DivergenceError reports the first Action of a log that doesn't fit the game.
type DivergenceError struct {
	Index int // in the log, from 0
	Err   error
}

func (e *DivergenceError) Error() string { return fmt.Sprintf("choice %d: %v", e.Index+1, e.Err) }
func (e *DivergenceError) Unwrap() error { return e.Err }

// Replay applies a log to a game that has just been set up, or that waits at a Request, and plays on to the next real choice.
func Replay(s *State, db *DB, log []Action) (*Request, error) {
	skip := s.Settings.SkipForced
	defer func() { s.Settings.SkipForced = skip }()
	s.Settings.SkipForced = true
	req, err := s.Pending(), error(nil)
	if req == nil && !s.result.Over() {
		req, err = Advance(s, db, nil)
	} else if req != nil && req.Forced() {
		req, err = Advance(s, db, NewRandomPlayer(0).Choose(req))
	}
	for i := 0; i < len(log) && err == nil; i++ {
		// A log may leave the order of timestamps open. They then stay in the order in which the permanents were moved.
		for err == nil && req != nil && req.Reason == OrderCards && req.Zone == def.Battlefield && log[i].Reason != OrderCards && log[i].Reason != 0 {
			req, err = Advance(s, db, Choice{0})
		}
		var choice Choice
		if err != nil {
			break
		} else if log[i].Reason == 0 {
			err = Concede(s, db, log[i].Player)
			req = s.Pending()
		} else if choice, err = ChoiceOf(s, db, log[i]); err == nil {
			req, err = Advance(s, db, choice)
		}
		if err != nil {
			return req, &DivergenceError{i, err}
		}
	}
	return req, err
}
