package engine

import (
	"slices"
	"strconv"

	"github.com/manaproof/manaproof/engine/def"
)

// followVote takes one vote, of the player who sits f.n places after the first (CR 701.38a). Each is a member of the
// variable: an object, or the number of a word. f.pc counts that player's votes from 1.
func (s *State) followVote(first Player, n *node, e *env, f *frame) bool {
	if f.pc == 0 {
		f.pc = 1
		s.unbind(n.As, &e.scope)
		return false
	}
	if Player(f.n) == s.seats {
		s.keepMostVoted(n.As, e)
		s.performed(def.DeedVote, first, NoRef, e.self, 1)
		return true
	}
	voter := s.seatAfter(first, Player(f.n))
	if !s.inGame.Has(voter) {
		f.n++
		return false
	}
	q := Question{Player: voter, Reason: Mode, Source: e.self, Min: 1, Max: 1}
	due, allowed := s.votesOf(voter)
	if f.pc > due {
		q.Min = 0
	}
	if n.What != nil {
		q.Reason = Choose
		s.offerObjects(s.present(n.What, e))
	} else {
		s.offerNumbers(1, s.positive(n.Amount, e))
	}
	picks, ok := s.ask(q)
	for _, pick := range picks {
		vote := binding{key: e.keyOf(n.As.Variable()), name: n.As.Variable(), ref: pick.Object}
		if s.logCards(EvChoose, voter, s.listOf(pick.Object), e.self); pick.Kind == OptNumber {
			vote.kind, vote.n = boundNumber, pick.N
			s.logChoice(voter, e, "option "+strconv.Itoa(int(pick.N)))
		}
		if !n.Muted {
			s.bind(vote)
		}
	}
	if ok && (f.pc == allowed || len(picks) == 0) {
		f.n, f.pc = f.n+1, 1
	} else if ok {
		f.pc++
	}
	return false
}

// votesOf is how often a player must vote, and how often they may (CR 701.38d).
func (s *State) votesOf(p Player) (due, allowed uint8) {
	due, allowed = 1, 1
	for _, r := range s.rules(def.OpExtraVote) {
		if allowed == ^uint8(0) || !s.covers(&r, r.node.Who, p.Ref()) {
			continue
		}
		if allowed++; !r.node.Has(def.FlagOptional) {
			due++
		}
	}
	return due, allowed
}

// keepMostVoted leaves in a variable the objects that stand in it most often, once each.
func (s *State) keepMostVoted(v *node, e *env) {
	votes := s.selection(v, e)
	winners, most := s.copyOf(votes)[:0], 0
	for _, r := range votes {
		got := len(slices.DeleteFunc(s.copyOf(votes), func(other Ref) bool { return other != r }))
		if got > most {
			winners, most = winners[:0], got
		}
		if got == most && !slices.Contains(winners, r) {
			winners = append(winners, r)
		}
	}
	if len(votes) > 0 {
		s.setObjects(v, &e.scope, winners...)
	}
}

func (s *State) votesFor(n *node, e *env) (votes int32) {
	vote := binding{key: e.keyOf(n.Word.Variable()), name: n.Word.Variable(), kind: boundNumber, n: s.amount(n.Amount, e)}
	for _, b := range s.memory {
		if b == vote {
			votes++
		}
	}
	return votes
}
