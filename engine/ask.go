package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// accept stores the picks of a checked Choice, behind a header that counts them, for the waiting step to read.
func (s *State) accept(r *Request, choice Choice) {
	s.answers = append(s.answers, Option{N: int32(len(choice))})
	for _, pick := range choice {
		s.answers = append(s.answers, r.Options[pick])
	}
	if !r.single() && (r.Reason != Priority || choice[0] != 0) && !s.ordersLikeTriggers(r) {
		s.idle = 0
	}
	if s.offered = s.offered || !r.single(); s.Settings.Discreet && r.Reason == May {
		s.liftVeil()
	}
	s.waiting, s.question = false, Question{}
	s.options, s.among = s.options[:0], s.among[:0]
}

// answered reads back the next answer that this step has already been given, if there is one.
// Calling it before ask saves working out the options again.
func (s *State) answered() ([]Option, bool) {
	if s.cursor == len(s.answers) {
		return nil, false
	}
	start := s.cursor + 1
	s.cursor = start + int(s.answers[s.cursor].N)
	return s.answers[start:s.cursor], true
}

func (s *State) offer(o Option) { s.options = append(s.options, o) }

func (s *State) offerObjects(refs []Ref) {
	for _, r := range refs {
		s.offer(Option{Kind: OptObject, Object: r})
	}
}

// MaxNumbers is the most numbers that one Request lists. Of a longer range it lists the lowest ones and the highest.
const MaxNumbers = 10_000

func (s *State) offerNumbers(from, to int32) {
	for n := from; n <= to; n++ {
		if n == from+MaxNumbers-1 {
			n = to
		}
		s.offer(Option{Kind: OptNumber, N: n})
	}
}

// ask puts a question with the options offered so far. If it returns false the step must return, having changed nothing.
// The bounds are brought within what can be picked, so that no Request is ever without an answer (CR 609.3).
func (s *State) ask(q Question) ([]Option, bool) {
	picks, ok := s.answered()
	if !ok {
		q.Max = max(0, min(q.Max, len(s.options)))
		q.Min = max(0, min(q.Min, q.Max))
		forced := q.Max == 0 || q.Min == len(s.options)
		q.Veiled = forced && s.Settings.Discreet && s.veils(&q)
		if !forced || q.Veiled || !s.Settings.SkipForced {
			q.Player = s.firstFrom(q.Player) // CR 800.4h
			q.Decider, q.Turn = s.deciderOf(&q), s.turn
			s.question, s.waiting = q, true
			return nil, false
		}
		s.answers = append(append(s.answers, Option{N: int32(q.Min)}), s.options[:q.Min]...)
		picks, _ = s.answered()
	}
	s.options, s.among = s.options[:0], s.among[:0]
	return picks, true
}

// askOne asks for exactly one of the options offered, of which there must be some.
func (s *State) askOne(q Question) (Option, bool) {
	q.Min, q.Max = 1, 1
	picks, ok := s.ask(q)
	if !ok {
		return Option{}, false
	}
	return picks[0], true
}

// askObjects asks for between q.Min and q.Max of the candidates.
func (s *State) askObjects(q Question, candidates []Ref) ([]Ref, bool) {
	s.offerObjects(candidates)
	picks, ok := s.ask(q)
	mark := len(s.tmp)
	for _, pick := range picks {
		s.tmp = append(s.tmp, pick.Object)
	}
	return s.since(mark), ok
}

// askMay asks a yes or no question. What is impossible can't be chosen (CR 608.2d).
func (s *State) askMay(p Player, source Ref, possible bool) (yes, ok bool) {
	if possible {
		s.offer(Option{Kind: OptYes})
	}
	s.offer(Option{Kind: OptNo})
	pick, ok := s.askOne(Question{Player: p, Reason: May, Source: source})
	return pick.Kind == OptYes, ok
}

// askSeries asks for candidates one at a time. fits says whether one may join the picks so far, and enough whether
// those are a legal answer. It ends when the player is done or nothing more fits, and is the last thing that its step asks.
func (s *State) askSeries(q Question, candidates []Ref, fits func(picked []Ref, r Ref) bool, enough func(picked []Ref) bool) ([]Ref, bool) {
	if all := slices.DeleteFunc(s.copyOf(candidates), func(r Ref) bool { return !fits(nil, r) }); s.onlyAnswer(all, enough) {
		q.Min, q.Max = len(all), len(all)
		return s.askObjects(q, all)
	}
	picked := s.copyOf(candidates)[:0]
	for q.Form = Series; ; q.Piece++ {
		if picks, ok := s.answered(); ok && picks[0].Kind == OptDone {
			return picked, true
		} else if ok {
			picked = append(picked, picks[0].Object)
			continue
		}
		mayStop := enough(picked)
		if mayStop {
			s.offer(Option{Kind: OptDone})
		}
		more := false
		for _, r := range candidates {
			if !slices.Contains(picked, r) && fits(picked, r) {
				s.offer(Option{Kind: OptObject, Object: r})
				more = true
			}
		}
		if !more && (q.Piece > 0 || !mayStop) {
			s.options = s.options[:0]
			return picked, true
		}
		pick, ok := s.askOne(q)
		if !ok || pick.Kind == OptDone {
			return picked, ok
		}
		picked = append(picked, pick.Object)
	}
}

// onlyAnswer reports whether it takes every one of these to be enough, so that there is nothing to choose.
func (s *State) onlyAnswer(all []Ref, enough func(picked []Ref) bool) bool {
	if enough(nil) || !enough(all) {
		return false
	}
	for i := range all {
		if enough(slices.Delete(s.copyOf(all), i, i+1)) {
			return false
		}
	}
	return true
}

// askOrder asks for the order of cards, top first.
func (s *State) askOrder(p Player, cards []Ref, to def.Zone, source Ref) ([]Ref, bool) {
	if len(cards) < 2 {
		return cards, true
	}
	cards = s.copyOf(cards)
	for i := range cards {
		if s.cursor == len(s.answers) {
			s.offerObjects(cards[i:])
		}
		pick, ok := s.askOne(Question{Player: p, Reason: OrderCards, Form: Series, Piece: i, Zone: to, Source: source})
		if !ok {
			return nil, false
		}
		toFront(cards[i:], slices.Index(cards[i:], pick.Object))
	}
	return cards, true
}

// toFront moves one item to the front, keeping the order of the others.
func toFront[T any](list []T, i int) {
	item := list[i]
	copy(list[1:i+1], list[:i])
	list[0] = item
}

// askShare asks how much of a total goes to the recipient at index i, with the amounts already offered.
func (s *State) askShare(q Question, among []Ref, i int) (int32, bool) {
	q.Form, q.Piece, q.Subject = Shares, i, among[i]
	s.among = append(s.among, among...)
	pick, ok := s.askOne(q)
	return pick.N, ok
}

// decider is who makes a player's decisions (CR 723.5). The latest effect is the one that counts (CR 723.1a).
func (s *State) decider(p Player) Player {
	decider := p
	for _, r := range s.rules(def.OpControlPlayer) {
		if s.covers(&r, r.node.What, p.Ref()) {
			decider = s.onePlayer(r.node.Who, &r.env, decider) // never one who has left (CR 800.4b)
		}
	}
	return decider
}

// deciderOf is who answers a question.
func (s *State) deciderOf(q *Question) Player {
	p := q.Player
	if q.Reason == Blockers {
		for _, r := range s.rules(def.OpDeclaresBlocks) {
			if s.inGame.Has(r.you) && s.covers(&r, r.node.Who, q.Player.Ref()) {
				p = r.you
			}
		}
	}
	return s.decider(p)
}
