package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// Deck is a player's cards. No rule of deck construction is checked.
type Deck struct {
	Main, Sideboard []FaceID
	Commanders      []FaceID // in a Commander game
}

// Setup is all that a new game starts from.
type Setup struct {
	Seed        uint64
	Decks       []Deck // one for each seat, in turn order
	Commander   bool   // it is a Commander game (CR 903)
	Chooser     Player // chooses who starts (CR 103.1)
	Fixed       bool   // Chooser starts, and is not asked
	RandomPicks []Identity
	Chances     []Chance
}

// StartingLife is each player's life as a game begins (CR 103.4, CR 903.7).
func StartingLife(commander bool) int32 {
	if commander {
		return 40
	}
	return 20
}

// NewGame returns a game that is ready for its first Advance.
func NewGame(db *DB, setup *Setup) (*State, error) {
	s := new(State)
	return s, Start(s, db, setup)
}

// Start is NewGame, reusing the memory of s. Its Settings and Journal stay.
func Start(s *State, db *DB, setup *Setup) error {
	if err := s.reset(db, setup.Seed, len(setup.Decks)); err != nil {
		return err
	}
	if setup.Chooser >= s.seats {
		return fmt.Errorf("there is no seat %d", setup.Chooser)
	}
	s.picks, s.commanderGame = append(s.picks, setup.RandomPicks...), setup.Commander
	s.chances = append(s.chances, setup.Chances...)
	for p := range s.seats {
		s.players[p].life = StartingLife(setup.Commander)
		if err := s.dealDeck(p, &setup.Decks[p]); err != nil {
			return err
		}
	}
	if s.forget(); s.fault != 0 {
		return errObjects
	}
	s.setActive(setup.Chooser)
	s.push(frame{kind: frameTurn})
	s.push(frame{kind: frameOpening})
	if setup.Fixed {
		s.frames[1].pc = openingDeal
		s.offerOpeningActions(def.Sideboard)
	}
	s.offerCommanderColors()
	return nil
}

func (s *State) dealDeck(p Player, deck *Deck) error {
	if len(deck.Commanders) > 0 && !s.commanderGame {
		return errors.New("a deck has a commander, and it is not a Commander game")
	}
	for i, cards := range [...][]FaceID{deck.Main, deck.Sideboard, deck.Commanders} {
		zone := [...]def.Zone{def.Library, def.Sideboard, def.Command}[i]
		for _, id := range cards {
			if !s.db.Valid(id) || s.db.ByID[id].Kind != KindCard {
				return fmt.Errorf("a deck holds %d, which is not a card of this pool", id)
			}
			if o := s.deal(KindCard, s.db.ByID[s.db.ByID[id].Card], p, zone); zone == def.Command { // CR 903.6
				s.commanders = append(s.commanders, commander{Commander: Commander{Identity: o.identity, Owner: p}})
			}
		}
	}
	return nil
}

const (
	openingChoose uint8 = iota
	openingDeal
	openingBottom
	openingDeclare
)

// runOpening chooses who starts, and deals hands until every player keeps one (CR 103.5). Its i counts through the seats.
func (s *State) runOpening(f *frame) {
	switch {
	case f.pc == openingChoose:
		s.chooseStartingPlayer(f)
	case f.pc == openingDeal:
		s.pop()
		for _, p := range s.inTurnOrder() {
			if !s.players[p].kept {
				s.dealHand(p)
				s.frames = append(s.frames[:1], frame{kind: frameOpening, pc: openingBottom})
			}
		}
		s.inOrder = s.seatAfter(s.active, s.seats-1)
		if len(s.frames) == 1 {
			s.offerOpeningActions(def.Hand)
		}
	case Player(f.i) == s.seats && f.pc == openingBottom:
		f.pc, f.i = openingDeclare, 0
	case Player(f.i) == s.seats:
		f.pc = openingDeal
	default:
		if s.takeMulliganStep(s.seatAfter(s.active, Player(f.i)), f.pc) {
			f.i++
		}
	}
}

func (s *State) chooseStartingPlayer(f *frame) {
	for p := range s.seats {
		if s.inGame.Has(p) {
			s.offer(Option{Kind: OptObject, Object: p.Ref()})
		}
	}
	pick, ok := s.askOne(Question{Player: s.active, Reason: StartingPlayer})
	if !ok {
		return
	}
	s.logCards(EvChoose, s.firstFrom(s.active), s.listOf(pick.Object), NoRef)
	starter, _ := pick.Object.Player()
	s.setActive(starter)
	f.pc = openingDeal
	s.offerOpeningActions(def.Sideboard)
}

// takeMulliganStep is false while it waits for the player's choice.
func (s *State) takeMulliganStep(p Player, point uint8) bool {
	switch {
	case s.players[p].kept || !s.inGame.Has(p):
		return true
	case point == openingBottom:
		return s.putBack(p)
	}
	return s.declareMulligan(p)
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
	if s.seats > 2 { // CR 103.5c
		count--
	}
	if count <= 0 {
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

// offerOpeningActions starts what players may do with the cards of one zone before the first turn, if there is anything.
func (s *State) offerOpeningActions(from def.Zone) {
	if len(s.rules(def.OpOpeningAction)) > 0 || s.Settings.Discreet && from == def.Hand {
		s.push(frame{kind: frameOpeningActions, n: int32(from)})
	}
}

// The linked variables in which a card notes that its opening action has been offered, and that it is still to be taken.
const (
	varOffered  def.Var = 1<<30 | 13
	varAccepted def.Var = 1<<30 | 14
)

// takeOpeningAction has a player take the one that they choose of the actions that they have accepted (CR 103.6). It is false if none is left.
func (s *State) takeOpeningAction(p Player) bool {
	accepted := func(r active) binding {
		return binding{key: uint32(r.self), name: varAccepted, kind: boundNumber, n: int32(r.node.ID)}
	}
	var actions []active
	for _, r := range s.rules(def.OpOpeningAction) {
		if slices.Contains(s.memory, accepted(r)) && !slices.ContainsFunc(actions, func(other active) bool { return other.node == r.node }) {
			actions = append(actions, r)
		}
	}
	if len(actions) == 0 {
		return false
	}
	pick, ok := Option{}, true
	if len(actions) > 1 {
		for i, r := range actions {
			s.offer(Option{Kind: OptObject, Object: r.self, N: int32(i)})
		}
		pick, ok = s.askOne(Question{Player: p, Reason: Choose})
	}
	if r := actions[pick.N]; ok {
		s.memory = slices.DeleteFunc(s.memory, func(b binding) bool { return b == accepted(r) })
		s.run(r.node.Body, s.fork(r.scope))
	}
	return true
}

// runOpeningActions offers each player theirs, the starting player first (CR 103.2b, CR 103.6). Its n is the zone.
func (s *State) runOpeningActions(f *frame) {
	if f.player == s.seats {
		s.pop()
		s.stopShowing() // CR 103.6b
		return
	}
	p, from := s.seatAfter(s.active, f.player), def.Zone(f.n)
	for _, r := range s.rules(def.OpOpeningAction) {
		offered := binding{key: uint32(r.self), name: varOffered, kind: boundNumber, n: int32(r.node.ID)}
		if r.you != p || s.known(r.self).zone != from || slices.Contains(s.memory, offered) || !s.inForce(&r) {
			continue
		}
		yes, ok := s.askMay(p, r.self, true)
		if ok {
			s.bind(offered)
			f.paid = true
		}
		if yes && from == def.Sideboard {
			f.player++
			s.run(r.node.Body, s.fork(r.scope))
		} else if yes {
			s.bind(binding{key: uint32(r.self), name: varAccepted, kind: boundNumber, n: int32(r.node.ID)})
		}
		return
	}
	if s.takeOpeningAction(p) {
		return
	}
	if !f.paid && s.Settings.Discreet && from == def.Hand { // so that nobody can tell that the hand has none
		if _, ok := s.askMay(p, NoRef, false); !ok {
			return
		}
	}
	f.player, f.paid = f.player+1, false
	s.memory = slices.DeleteFunc(s.memory, func(b binding) bool { return b.name == varOffered })
	s.touch(def.DepBoard)
}
