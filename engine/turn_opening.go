package engine

import (
	"fmt"

	"github.com/manaproof/manaproof/engine/def"
)

// Deck is a player's cards. No rule of deck construction is checked.
type Deck struct {
	Main, Sideboard []FaceID
}

// Setup is all that a new game starts from.
type Setup struct {
	Seed        uint64
	Decks       [Players]Deck
	Chooser     Player // chooses who starts (CR 103.1)
	Fixed       bool   // Chooser starts, and is not asked
	RandomPicks []Identity
}

const startingLife = 20

// NewGame returns a game that is ready for its first Advance.
func NewGame(db *DB, setup *Setup) (*State, error) {
	s := new(State)
	return s, Start(s, db, setup)
}

// Start is NewGame, reusing the memory of s. Its Settings and Journal stay.
func Start(s *State, db *DB, setup *Setup) error {
	if setup.Chooser >= Players {
		return fmt.Errorf("there is no seat %d", setup.Chooser)
	}
	s.reset(db, setup.Seed)
	s.picks = append(s.picks, setup.RandomPicks...)
	for p := range Player(Players) {
		s.players[p].life = startingLife
		for i, cards := range [...][]FaceID{setup.Decks[p].Main, setup.Decks[p].Sideboard} {
			for _, id := range cards {
				if !db.Valid(id) || db.ByID[id].Kind != KindCard {
					return fmt.Errorf("a deck holds %d, which is not a card of this pool", id)
				}
				s.deal(KindCard, db.ByID[db.ByID[id].Card], p, [...]def.Zone{def.Library, def.Sideboard}[i])
			}
		}
	}
	if s.fault != 0 {
		return errObjects
	}
	s.active = setup.Chooser
	s.push(frame{kind: frameTurn})
	s.push(frame{kind: frameOpening})
	if setup.Fixed {
		s.frames[1].pc = openingDeal
	}
	return nil
}

const (
	openingChoose uint8 = iota
	openingDeal
	openingBottom
	openingDeclare
)

// runOpening chooses who starts, and deals hands until every player keeps one (CR 103.5). Its i counts through the players.
func (s *State) runOpening(f *frame) {
	order := s.inTurnOrder()
	switch {
	case f.pc == openingChoose:
		for p := range Player(Players) {
			s.offer(Option{Kind: OptObject, Object: p.Ref()})
		}
		if pick, ok := s.askOne(Question{Player: s.active, Reason: StartingPlayer}); ok {
			s.logCards(EvChoose, s.active, s.listOf(pick.Object), NoRef)
			s.active, _ = pick.Object.Player()
			f.pc = openingDeal
		}
	case f.pc == openingDeal:
		s.pop()
		for _, p := range order {
			if !s.players[p].kept {
				s.dealHand(p)
				s.frames = append(s.frames[:1], frame{kind: frameOpening, pc: openingBottom})
			}
		}
		s.inOrder = order[Players-1]
	case f.i == Players && f.pc == openingBottom:
		f.pc, f.i = openingDeclare, 0
	case f.i == Players:
		f.pc = openingDeal
	case s.players[order[f.i]].kept, f.pc == openingBottom && s.putBack(order[f.i]), f.pc == openingDeclare && s.declareMulligan(order[f.i]):
		f.i++
	}
}

// dealHand shuffles a player's hand away and draws a new one. No ability works yet, so none of it is proposed as an event.
func (s *State) dealHand(p Player) {
	for len(s.hand(p)) > 0 {
		s.relocate(s.live(s.hand(p)[0]), def.Library, false)
	}
	s.shuffle(p, NoRef)
	for range openingHandSize {
		if ev := (event{kind: EvDraw, player: p, from: def.Library, to: def.Hand}); s.carryOutDraw(&ev) && s.journal != nil {
			s.logEvent(&ev)
		}
	}
}

// putBack puts one card on the bottom for each mulligan taken. It is false while it waits for the choice.
func (s *State) putBack(p Player) bool {
	count := int(s.players[p].mulligans)
	if count == 0 {
		return true
	}
	cards, ok := s.askObjects(Question{Player: p, Reason: MulliganBottom, Min: count, Max: count}, s.hand(p))
	for _, r := range cards {
		s.move(r, def.Library, ByRule, NoRef).flags |= toBottom | settled
	}
	return ok
}

// declareMulligan is false while it waits for the choice.
func (s *State) declareMulligan(p Player) bool {
	s.offer(Option{Kind: OptKeep})
	if len(s.hand(p)) > 0 {
		s.offer(Option{Kind: OptMulligan})
	}
	pick, ok := s.askOne(Question{Player: p, Reason: MulliganKeep})
	if !ok {
		return false
	}
	if s.players[p].kept = pick.Kind == OptKeep; !s.players[p].kept {
		s.players[p].mulligans++
	}
	s.logWord(EvMulligan, p, NoRef, NoRef, pick.Kind.String())
	return true
}
