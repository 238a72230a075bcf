package engine

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// The points that scrying and surveilling go through.
const (
	scryLook uint8 = iota
	scrySort
	scryDone
)

// scry shows players the tops of their libraries, lets each decide in turn, and then moves all the cards (CR 701.22a, CR 701.22c).
// Surveilling differs only in where the cards go (CR 701.25a).
func (s *State) scry(n *node, e *env, f *frame) bool {
	if f.pc == scryLook {
		f.n = s.positive(n.Amount, e)
	}
	players, deed := s.playersOf(n.Who, e), def.DeedScry
	if n.Op == def.OpSurveil {
		deed = def.DeedSurveil
	}
	var tops, others [MaxPlayers][]Ref
	for _, p := range s.inTurnOrder() {
		ok := true
		owner := p
		if n.Other != nil { // CR 701.29a
			owner = s.onePlayer(n.Other, e, NoPlayer)
		}
		if owner == NoPlayer || n.Other != nil && p != s.onePlayer(n.Who, e, NoPlayer) {
			continue
		}
		switch cards := s.top(owner, f.n); {
		case !players.Has(p) || f.n == 0: // CR 701.22b, CR 701.25c
		case f.pc == scryLook:
			s.show(cards, p.Set(), e.self)
		case f.pc == scrySort:
			tops[p], others[p], ok = s.sortScried(p, cards, n, e.self)
		case n.Other == nil: // CR 701.22d, CR 701.25d
			s.performed(deed, p, NoRef, e.self, int32(len(cards)))
		}
		if !ok {
			return false
		}
	}
	for p := Player(0); p < s.seats && f.pc == scrySort && !n.Muted; p++ {
		if s.arrange(tops[p], false); n.Op != def.OpSurveil {
			s.arrange(others[p], true)
			continue
		}
		for _, r := range others[p] {
			s.move(r, def.Graveyard, ByInstruction, e.self).flags = byEffect
		}
	}
	f.pc++
	return f.pc > scryDone
}

func (s *State) sortScried(p Player, cards []Ref, n *node, source Ref) (top, others []Ref, ok bool) {
	q := Question{Player: p, Reason: Scry, Source: source, Max: len(cards)}
	if n.Op == def.OpSurveil {
		q.Reason = Surveil
	}
	others, ok = s.askObjects(q, cards)
	top = slices.DeleteFunc(cards, func(r Ref) bool { return slices.Contains(others, r) })
	if ok {
		top, ok = s.askOrder(p, top, def.Library, source)
	}
	if ok && q.Reason == Scry {
		others, ok = s.askOrder(p, others, def.Library, source)
	}
	return top, others, ok
}

// librariesSearched is the owners of the libraries that a search goes through, and of those that an effect keeps the player out of.
func (s *State) librariesSearched(p Player, n *node, e *env) (open, closed PlayerSet) {
	n.What.Walk(func(part *node) bool {
		for _, owner := range s.inTurnOrder() {
			switch {
			case part.Op != def.OpIn || def.Zone(part.From.N) != def.Library || part.Who != nil && !s.playersOf(part.Who, e).Has(owner):
			case s.allows(attempt(def.DeedSearch, p, owner.Ref(), e.self, 1)):
				open |= owner.Set()
			default:
				closed |= owner.Set()
			}
		}
		return part.Op == def.OpAnd || part.Op == def.OpOr
	})
	return open, closed
}

// searchZones lets a player look through hidden zones, and then find cards (CR 701.23a).
func (s *State) searchZones(p Player, n *node, e *env, f *frame) bool {
	described := n.Cond != nil
	open, closed := s.librariesSearched(p, n, e)
	depth := int32(MaxAmount)
	for _, r := range s.rules(def.OpSearchLimit) {
		if s.covers(&r, r.node.Who, p.Ref()) {
			depth = min(depth, s.positive(r.node.Amount, &r.env))
		}
	}
	barred := func(r Ref) bool {
		o := s.live(r)
		if o.zone != def.Library {
			return false
		}
		library := s.library(o.owner)
		return closed.Has(o.owner) || len(library) > int(depth) && !slices.Contains(library[len(library)-int(depth):], r)
	}
	n.What.Walk(func(part *node) bool {
		if part.Op == def.OpIn && f.pc == 0 {
			for _, r := range slices.DeleteFunc(s.present(part, e), barred) {
				s.live(r).shown |= p.Set()
				s.showing = true
			}
		}
		joins := part.Op == def.OpAnd || part.Op == def.OpOr
		described = described || !joins && part.Op != def.OpIn && part.Op != def.OpCard
		return joins
	})
	if f.pc == 0 {
		f.pc = 1
		s.noteSearching(p, open.Has(p))
		return false
	}
	cards := slices.DeleteFunc(s.present(n.What, e), barred)
	// By name, so that the options tell nothing of a library's order.
	slices.SortStableFunc(cards, func(a, b Ref) int { return strings.Compare(s.name(a), s.name(b)) })
	q := Question{Player: p, Reason: Search, Source: e.self}
	q.Min, q.Max = s.bounds(n, e)
	if described { // hidden cards with a stated quality need not be found (CR 701.23b)
		public := slices.DeleteFunc(s.copyOf(cards), func(r Ref) bool { return !s.live(r).zone.Public() })
		q.Min = min(q.Min, len(public))
	}
	var ok bool
	if n.Has(def.FlagDifferentNames) {
		cards, ok = s.askSeries(q, cards, func(picked []Ref, r Ref) bool {
			return len(picked) < q.Max && !slices.ContainsFunc(picked, func(other Ref) bool { return s.name(other) == s.name(r) })
		}, func(picked []Ref) bool { return len(picked) >= q.Min })
	} else {
		cards, ok = s.askTogether(q, n, e, cards)
	}
	var thief *active
	if ok && open.Has(p) && len(cards) > 0 {
		thief, ok = s.askWhoExilesFound(p)
	}
	if !ok {
		return false
	}
	if thief != nil && !n.Muted {
		s.exileFound(cards, thief)
		cards = nil
	}
	if s.noteSearching(p, false); !n.Muted {
		s.keepPicks(n.As, e, cards)
	}
	for _, owner := range s.inTurnOrder() {
		if open.Has(owner) {
			s.performed(def.DeedSearch, p, owner.Ref(), e.self, 1)
		}
	}
	return true
}

// noteSearching keeps track of whether a player is searching their own library.
func (s *State) noteSearching(p Player, now bool) {
	if s.tracks&compile.Searches != 0 && s.searching.Has(p) != now {
		s.searching ^= p.Set()
		s.touch(def.DepPlayers)
	}
}

// askWhoExilesFound gives the effect that has a player exile what they have found, if there is one. Of several, they pick.
func (s *State) askWhoExilesFound(p Player) (*active, bool) {
	for i, r := range s.rules(def.OpExilesFound) {
		if s.covers(&r, r.node.Who, p.Ref()) {
			s.offer(Option{Kind: OptObject, Object: r.self, N: int32(i)})
		}
	}
	if len(s.options) == 0 {
		return nil, true
	}
	pick, ok := s.askOne(Question{Player: p, Reason: Choose})
	r := s.rules(def.OpExilesFound)[pick.N]
	return &r, ok
}

func (s *State) exileFound(cards []Ref, r *active) {
	sc := s.fork(r.scope)
	for _, card := range cards {
		if s.canMove(card, def.Exile, r.you, false) {
			s.move(card, def.Exile, ByInstruction, r.self).keepIn(r.node.As, &sc).flags = byEffect
		}
	}
	s.run(r.node.Body, sc)
}

// revealUntil reveals cards from the top of a library until enough of them match.
func (s *State) revealUntil(p Player, n *node, e *env) {
	e.it = p.Ref()
	cards, wanted, shown := s.top(p, MaxAmount), s.positiveOr(n.Amount, e, 1), 0
	for ; wanted > 0 && shown < len(cards); shown++ {
		if s.matches(n.What, e, cards[shown]) {
			wanted--
		}
	}
	if !n.Muted {
		s.show(cards[:shown], Everyone, e.self)
		s.keepPicks(n.As, e, cards[:shown])
	}
}

// sink puts a card of a library beneath some number of its other cards (CR 401.7).
func (s *State) sink(r Ref, beneath int32) {
	o := s.live(r)
	if o.zone != def.Library || !o.isListed() {
		return
	}
	library := s.library(o.owner)
	toFront(library, slices.Index(library, r))
	at := max(0, len(library)-1-int(beneath))
	copy(library, library[1:at+1])
	library[at] = r
	s.touch(def.DepZones)
	if s.journal != nil {
		s.write(Entry{Kind: EvArrange, Player: o.owner, Others: s.mentions(s.listOf(r)), Amount: size(library[at:])}, 0)
	}
}

// exileUntil exiles the next card of a library, unless enough have matched. The frame's ref is the last, as it was, and
// its n is how many are still wanted.
func (s *State) exileUntil(p Player, n *node, e *env, f *frame) bool {
	switch last := s.became(f.ref); {
	case f.pc == 0:
		s.keepPicks(n.As, e, nil)
		e.it = p.Ref()
		f.pc, f.n = 1, s.positiveOr(n.Amount, e, 1)
	case last == NoRef:
		return true
	case s.matches(n.What, e, last):
		f.n--
	}
	top := s.top(p, 1)
	if f.n == 0 || len(top) == 0 || n.Muted {
		return true
	}
	f.ref = top[0]
	s.move(f.ref, def.Exile, ByInstruction, e.self).keepIn(n.As, &e.scope).flags |= byEffect
	return false
}
