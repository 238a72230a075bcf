package engine

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// befallsPlayer is the events that don't happen once their player has left the game (CR 800.4b, CR 800.4d).
const befallsPlayer eventKinds = 1<<EvDraw | 1<<EvGainLife | 1<<EvLoseLife | 1<<EvCreateTokens | 1<<EvWinGame

// befallsAbsent reports whether an event would happen to a player who has left the game, or damage what left with one.
func (s *State) befallsAbsent(ev *event) bool {
	return s.inGame != s.seated() && (befallsPlayer&ev.kind.Set() != 0 && !s.inGame.Has(ev.player) || ev.kind == EvDamage && s.live(ev.object) == nil)
}

// formerCard is a card as it lay in a zone of its owner's when they left the game.
type formerCard struct {
	ref   Ref
	zone  def.Zone
	owner Player
}

// collectFormerCards appends the cards that the absent ones among some players last had in a zone of their own (CR 800.4i).
func (s *State) collectFormerCards(zone def.Zone, players PlayerSet) {
	for _, c := range s.formerCards {
		if c.zone == zone && players.Has(c.owner) {
			s.tmp = append(s.tmp, c.ref)
		}
	}
}

func (s *State) noteFormerCards(losers PlayerSet) {
	for i := range s.objects {
		if o := &s.objects[i]; o.kind == KindCard && o.zone.PerPlayer() && losers.Has(o.owner) {
			s.formerCards = append(s.formerCards, formerCard{o.ref, o.zone, o.owner})
		}
	}
}

// Concede makes a player lose at once, whatever is under way (CR 104.3a). If the game goes on, it is played to the next
// Request, which Pending gives; a decision in several pieces starts again.
func Concede(s *State, db *DB, p Player) error {
	s.use(db)
	switch {
	case s.result.Over():
		return ErrGameOver
	case p >= s.seats || !s.inGame.Has(p):
		return fmt.Errorf("%w: P%d is not in the game", ErrBadChoice, p)
	}
	s.waiting, s.question = false, Question{}
	s.answers, s.options, s.among = s.answers[:0], s.options[:0], s.among[:0]
	base := len(s.events)
	s.emit(event{kind: EvLoseGame, player: p, word: uint32(ByConcession), flags: settled})
	s.perform(base)
	s.settle(base)
	return s.playOn()
}

// judge ends the game if one player is left, or some have won. One who would both win and lose loses (CR 104.3f).
func (s *State) judge(winners PlayerSet) {
	result, left := s.result, s.inGame
	for _, p := range s.inTurnOrder() {
		if loss := result.Losses[p]; loss != NotEnded {
			left, result.Ending = left&^p.Set(), loss
		}
	}
	if winners &= left; winners != 0 && winners != left {
		for _, p := range s.inTurnOrder() {
			if (left &^ winners).Has(p) {
				result.Losses[p], result.Ending = ByEffect, ByEffect
			}
		}
		left = winners
	}
	switch count := bits.OnesCount8(uint8(left)); {
	case count == 0:
		result.Winner, result.Ending = NoPlayer, ByAllLosing
	case count == 1: // CR 104.2a
		result.Winner = Player(bits.TrailingZeros8(uint8(left)))
	case winners != 0:
		result.Winner, result.Ending = NoPlayer, ByEffect
	default:
		return
	}
	s.endGame(result)
}

// drawGame ends the game with no winner.
func (s *State) drawGame(why Ending) {
	s.endGame(Result{Ending: why, Winner: NoPlayer, Losses: s.result.Losses})
}

func (s *State) endGame(result Result) {
	s.result = result
	for _, zone := range [...]def.Zone{def.Battlefield, def.Stack} {
		for _, r := range *s.zone(zone, 0) {
			s.revealFaceDown(s.live(r))
		}
	}
	s.revealForetold(Everyone)
	s.logWord(EvGameOver, result.Winner, NoRef, NoRef, result.Ending.String())
}

// removeLosers takes the players who have just lost out of a game that goes on, with all that they own (CR 800.4a).
func (s *State) removeLosers() {
	var losers PlayerSet
	for _, p := range s.inTurnOrder() {
		if s.result.Losses[p] != NotEnded {
			losers |= p.Set()
		}
	}
	if s.result.Over() || losers == 0 {
		return
	}
	s.revealForetold(losers)
	s.noteFormerCards(losers)
	s.removePermanentsOf(losers)
	for i := MaxPlayers + 1; i < len(s.objects); i++ {
		if o := &s.objects[i]; o.zone != def.Nowhere && losers.Has(o.owner) {
			s.removeFromGame(o)
		}
	}
	for p := range s.seats {
		if losers.Has(p) {
			s.loseMana(p, true, false)
			s.objects[p.Ref().Slot()].ref += generation // like an object, they are now known only as they last were (CR 800.4i)
		}
	}
	s.phased = slices.DeleteFunc(s.phased, func(p phasedOut) bool { return losers.Has(p.was.owner) }) // CR 702.26k
	s.inGame &^= losers
	s.setActive(s.active)
	s.priority, s.passed = s.firstFrom(s.priority), 0
	s.strays = slices.DeleteFunc(s.strays, func(r Ref) bool { return s.live(r) == nil })
	s.attacks = slices.DeleteFunc(s.attacks, func(a attack) bool { return s.live(a.attacker) == nil })
	s.touch(def.AllDeps)
	s.endEffects(func(fx *effect) bool {
		n := s.node(fx.node)
		return n.Op == def.OpControl && losers.Has(Player(fx.a)) || n.Op == def.OpControlPlayer && s.playersOf(n.Who, &env{scope: fx.scope})&s.inGame == 0
	})
	s.passOnDesignations(losers)
}

// removePermanentsOf has some players' permanents leave the game, which abilities see as leaving the battlefield (CR 603.6c).
func (s *State) removePermanentsOf(owners PlayerSet) {
	base := len(s.events)
	for _, r := range s.battlefield() {
		if owners.Has(s.live(r).owner) {
			s.move(r, def.Nowhere, ByLeaving, NoRef).flags = settled
		}
	}
	if len(s.events) > base {
		s.perform(base)
	}
}

// removeFromGame takes an object out of every zone. Its row stays taken, so that what it was can still be told.
func (s *State) removeFromGame(o *object) {
	if o.zone == def.Stack {
		s.revealFaceDown(o)
		s.snapshot(o)
		s.unstacked = append(s.unstacked, *s.item(o.ref)) // if it is resolving, it goes on to the end (CR 608.2m)
	}
	if o.status&(attacking|blocking) != 0 {
		s.leaveCombat(o)
	}
	s.unlist(o)
	*o = object{ref: o.ref + generation, face: o.face, identity: o.identity, owner: o.owner}
}

// exileOrphans proposes to exile what a player who has left would control (CR 800.4a, CR 800.4c).
func (s *State) exileOrphans() {
	for _, zone := range [...]def.Zone{def.Battlefield, def.Stack} {
		for _, r := range *s.zone(zone, 0) {
			underWay := slices.ContainsFunc(s.events, func(ev event) bool { return ev.kind == EvMove && ev.object == r })
			if !s.inGame.Has(s.controller(r)) && !underWay {
				s.move(r, def.Exile, ByLeaving, NoRef).flags = settled
			}
		}
	}
}

// askStandIn finds who makes a choice that an object asks of a player who has left (CR 800.4g).
func (s *State) askStandIn(absent Player, e *env) (Player, bool) {
	others := s.inGame
	if opponents := others &^ e.you.Set(); absent != e.you && opponents != 0 {
		others = opponents
	}
	mark := len(s.tmp)
	s.collectPlayers(others)
	picked, ok := s.askObjects(Question{Player: e.you, Reason: Choose, Source: e.self, Min: 1, Max: 1}, s.since(mark))
	if !ok {
		return NoPlayer, false
	}
	standIn, _ := picked[0].Player()
	return standIn, true
}

// abandon ends a proposal whose targets have left with a player since it began (CR 603.3d, CR 733.1).
func (s *State) abandon(f *frame, item *stackItem) {
	s.pop()
	if op := s.node(item.scope.ability).Op; op == def.OpSpellAbility || op == def.OpActivated {
		s.reverse(item, def.Zone(f.n))
		return
	}
	s.logWord(EvRemoved, item.scope.you, item.ref, NoRef, "no legal target")
	s.cease(s.live(item.ref))
}

// meansHaveLeft reports whether the objects among which a player would choose for a part of a cost have left with another player.
func (s *State) meansHaveLeft(b *totalCost, part *node) bool {
	return s.inGame != s.seated() && part.What != nil && !part.What.IsReference() && s.whyNotPayPart(b, part).why != 0
}
