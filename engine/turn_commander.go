package engine

import (
	"errors"
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// Commander is a card that leads a deck, and what the game has counted of it (CR 903.3).
type Commander struct {
	Identity Identity
	Owner    Player
	Casts    int32             // from the command zone
	Damage   [MaxPlayers]int32 // combat damage dealt to each player
}

type commander struct {
	Commander
	color   def.Colors // the one that was chosen for it before the game, if any
	strayed bool       // it has reached a graveyard or exile since state-based actions were last checked
}

// CommanderView is a Commander as every player knows it, wherever the card is.
type CommanderView struct {
	Name   string
	Owner  Player
	Casts  int32
	Damage []int32 // by seat
}

const (
	lethalCommanderDamage = 21 // CR 903.10a
	taxPerCast            = 2  // CR 903.8
)

// IsCommanderGame reports whether the rules of CR 903 apply.
func (s *State) IsCommanderGame() bool { return s.commanderGame }

// Commanders lists the game's commanders.
func (s *State) Commanders() []Commander {
	var list []Commander
	for _, c := range s.commanders {
		list = append(list, c.Commander)
	}
	return list
}

// commanderOf is the commander that an object is, or nil. The designation goes with the card, and no copy has it.
func (s *State) commanderOf(o *object) *commander {
	for i := range s.commanders {
		if c := &s.commanders[i]; c.Identity == o.identity || s.hasComponent(o.ref, c.Identity) { // CR 903.3c
			return c
		}
	}
	return nil
}

// cardOf is the card that a commander is.
func (s *State) cardOf(c *Commander) *face {
	at := slices.IndexFunc(s.objects, func(o object) bool { return o.identity == c.Identity })
	return s.db.ByID[s.db.ByID[s.objects[at].face].Card]
}

func (s *State) placeCommanders(list []Commander) error {
	for _, c := range list {
		o := s.live(s.Find(c.Identity))
		if !s.commanderGame || o == nil || o.kind != KindCard || s.commanderOf(o) != nil {
			return errors.New("a commander must be a card of a Commander game, and be listed once")
		}
		c.Owner = o.owner
		s.commanders = append(s.commanders, commander{Commander: c})
	}
	return nil
}

// commanderTax is the additional cost of a spell that is cast from the command zone (CR 903.8).
func (s *State) commanderTax(item *stackItem) int32 {
	if c := s.commanderOf(s.known(item.ref)); c != nil && c.Owner == item.scope.you {
		return def.Saturate(taxPerCast * int64(c.Casts))
	}
	return 0
}

func (s *State) noteCommanderDamage(ev *event) {
	if p, ok := ev.object.Player(); ok {
		if c := s.commanderOf(s.known(ev.source)); c != nil {
			c.Damage[p] = def.Plus(c.Damage[p], ev.amount)
			s.touch(def.DepPlayers)
		}
	}
}

func (s *State) hasLethalCommanderDamage(p Player) bool {
	return slices.ContainsFunc(s.commanders, func(c commander) bool { return c.Damage[p] >= lethalCommanderDamage })
}

// takesCommanderAway reports whether an event would put a commander into a hand or a library, and its owner has not yet
// chosen to let it go there (CR 903.9b).
func (s *State) takesCommanderAway(ev *event) bool {
	if len(s.commanders) == 0 || ev.kind != EvMove && ev.kind != EvDraw || ev.to != def.Hand && ev.to != def.Library || ev.letGo == ev.to {
		return false
	}
	o := s.live(s.mover(ev))
	return o != nil && s.commanderOf(o) != nil
}

// offerCommandZone applies the replacement effect of CR 903.9b.
func (s *State) offerCommandZone(ev *event) {
	card := s.mover(ev)
	switch yes, ok := s.askMay(s.live(card).owner, card, true); {
	case yes:
		ev.meant = ev.to
		s.reroute(ev, def.Command)
	case ok:
		ev.letGo = ev.to
	}
}

// commanderColors is the color identity of a player's commanders (CR 903.4), which is none if they have none (CR 903.4f).
func (s *State) commanderColors(p Player) (colors def.Colors) {
	for i := range s.commanders {
		if c := &s.commanders[i]; c.Owner == p {
			colors |= s.cardOf(&c.Commander).ColorIdentity | c.color
		}
	}
	return colors
}

// countsUndefinedColors reports whether an amount in a cost asks for the color identity of a player without a commander (CR 903.4f).
func (s *State) countsUndefinedColors(amount *node, b *totalCost) bool {
	switch {
	case amount == nil:
		return false
	case amount.Op != def.OpIdentityColors:
		return s.countsUndefinedColors(amount.Amount, b) || s.countsUndefinedColors(amount.Second, b)
	}
	return !s.hasCommander(s.onePlayer(amount.Who, &env{scope: b.scope}, NoPlayer))
}

func (s *State) hasCommander(p Player) bool {
	for i := range s.commanders {
		if s.commanders[i].Owner == p {
			return true
		}
	}
	return false
}

// isOffIdentity reports whether an object has a color that is not in the identity of a player's commanders, if they have any (CR 903.4f).
func (s *State) isOffIdentity(r Ref, p Player) bool {
	return s.hasCommander(p) && s.chars(r).Colors&^s.commanderColors(p) != 0
}

// awaitsColor reports whether a commander's color is chosen before the game, and has not been yet (CR 903.4b).
func (s *State) awaitsColor(c commander) bool {
	return c.color == 0 && s.db.Definition(s.cardOf(&c.Commander).ID).ChoosesItsColor()
}

// offerCommanderColors has the colors of commanders chosen before anything else happens, if any need one.
func (s *State) offerCommanderColors() {
	if slices.ContainsFunc(s.commanders, s.awaitsColor) {
		s.push(frame{kind: frameCommanderColors})
	}
}

// runCommanderColors has one commander's color chosen.
func (s *State) runCommanderColors() {
	at := slices.IndexFunc(s.commanders, func(c commander) bool { return s.awaitsColor(c) && s.inGame.Has(c.Owner) })
	if at < 0 {
		s.pop()
		return
	}
	c := &s.commanders[at]
	s.offerWords(compile.ColorWords, s.colorsThatSuitDeck(c.Owner))
	if pick, ok := s.askOne(Question{Player: c.Owner, Reason: Color, Source: s.Find(c.Identity)}); ok {
		c.color = def.ManaType(pick.N).Set()
		s.touch(def.DepBoard)
		s.logWord(EvChoose, c.Owner, NoRef, s.Find(c.Identity), s.word(pick))
	}
}

// colorsThatSuitDeck is the colors that a player may choose for a commander. As a game starts, the choice is one
// with which their deck was built (CR 903.4b), so it goes to a color that the deck needs unless one is to spare.
func (s *State) colorsThatSuitDeck(p Player) def.Colors {
	var needed def.Colors
	for _, r := range s.library(p) {
		f := s.db.ByID[s.live(r).face]
		needed |= f.ColorIdentity | f.Chars.LandTypes
	}
	needed &^= s.commanderColors(p)
	choices := 0
	for _, c := range s.commanders {
		if c.Owner == p && s.awaitsColor(c) {
			choices++
		}
	}
	if s.turn == 0 && bits.OnesCount8(uint8(needed)) == choices {
		return needed
	}
	return def.AllColors
}

// pregameColor is the color that was chosen for an object's own card. A copy of it has none (CR 607.2p).
func (s *State) pregameColor(r Ref, change *node) def.Colors {
	if c := s.commanderOf(s.known(r)); c != nil && s.cardOf(&c.Commander).ID == FaceID(change.ID>>compile.NodeBits) {
		return c.color
	}
	return 0
}

// joinsCommanderGame reports whether a card can be brought in from outside the game (CR 903.11, CR 903.11a).
func (s *State) joinsCommanderGame(o *object) bool {
	card := s.db.ByID[o.face].Card
	_, companion := s.Designated(o.ref, def.Companion)
	return companion && s.db.ByID[card].ColorIdentity&^s.commanderColors(o.owner) == 0 && !slices.ContainsFunc(s.objects, func(twin object) bool {
		return twin.kind == KindCard && twin.owner == o.owner && twin.zone != def.Sideboard && s.db.ByID[twin.face].Card == card
	})
}

func (v viewer) commanderViews() []CommanderView {
	var list []CommanderView
	for _, c := range v.commanders {
		list = append(list, CommanderView{v.cardOf(&c.Commander).Name, c.Owner, c.Casts, slices.Clone(c.Damage[:v.seats])})
	}
	return list
}

// commanderCasts is how often some players have cast their commanders from the command zone.
func (s *State) commanderCasts(of *node, e *env) (casts int32) {
	mark := len(s.tmp)
	for _, r := range s.selection(of, e) {
		for i := range s.commanders {
			if c := &s.commanders[i]; r == c.Owner.Ref() || !r.IsPlayer() && s.commanderOf(s.known(r)) == c {
				casts = def.Plus(casts, c.Casts)
			}
		}
	}
	s.tmp = s.tmp[:mark]
	return casts
}
