package engine

import (
	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// priorityOptions is what a player could do when last given priority. Most windows follow one another with little or nothing
// changed, so each part is worked out anew only if something that it depends on has.
type priorityOptions struct {
	options   []Option
	ways      []castWay // working space
	judged    []judgedCard
	cards     [2]cardOptions // outside a main phase, and in one
	cardNeeds def.Deps       // what the cards that are being offered depend on
	needs     def.Deps       // what all of it depends on
	main      bool
	autoMana  bool
}

// cardOptions is the options to pass and to play cards. A turn goes in and out of its main phases, often with nothing else changed.
type cardOptions struct {
	options []Option
	needs   def.Deps
	unseen  def.Deps // what has changed since they were listed
}

// judgedCard is a card in a hand, and its options.
type judgedCard struct {
	face     FaceID
	from, to int32
}

// maxJudged is how many different cards of a hand are remembered for their twins.
const maxJudged = 8

// verdict is what the list of options last found out about an ability, or a way to cast a card.
type verdict uint8

const (
	unjudged verdict = iota
	able
	unable
)

func verdictOf(can bool) verdict {
	if can {
		return able
	}
	return unable
}

// priorityOptions lists a player's options at priority: passing, then cards, then abilities, then special actions.
func (s *State) priorityOptions(p Player) []Option {
	s.fresh()
	d, m := &s.d, &s.d.priorityOptions[p]
	changed := s.unseenBy(p).byOptions
	if main := s.inMainPhase(p); main != m.main {
		m.main, changed = main, changed|def.DepMain
	}
	if changed&(m.needs|def.DepBoard|def.DepMain) == 0 && m.autoMana == s.Settings.AutoMana {
		return m.options
	}
	always := s.paymentReads(p)
	if changed&always != 0 {
		d.manaBounds[p].known = false
	}
	d.listing = true
	s.renewCardOptions(p, changed, always)
	s.offerAbilities(p, changed, always)
	for i := 0; i < len(d.manaMakers[p]) && !s.Settings.AutoMana; i++ {
		if a := d.manaMakers[p][i]; s.canActivate(p, &a) {
			m.options = append(m.options, Option{Kind: OptMana, Object: a.ref, N: a.number})
		}
	}
	for i, r := range s.rules(def.OpSpecialAction) {
		m.needs = def.AllDeps // they are rare, and may be paid for with another player's permanent
		if item := s.specialAction(p, &r); s.covers(&r, r.node.Who, p.Ref()) && s.affordsSpecial(item) && s.whyNotSpecial(p, &r).why == 0 {
			m.options = append(m.options, s.specialOption(i))
		}
	}
	d.listing, s.unseenBy(p).byOptions, m.autoMana = false, 0, s.Settings.AutoMana
	return m.options
}

// isListingPlainly reports whether options are being listed, with no object supposed to be other than it is.
func (s *State) isListingPlainly() bool { return s.d.listing && len(s.d.supposed.objects) == 0 }

// renewCardOptions starts the list with passing and playing cards.
func (s *State) renewCardOptions(p Player, changed, always def.Deps) {
	m := &s.d.priorityOptions[p]
	m.cards[0].unseen |= changed
	m.cards[1].unseen |= changed
	kept := &m.cards[0]
	if m.main {
		kept = &m.cards[1]
	}
	if kept.unseen&(kept.needs|def.DepBoard) == 0 {
		m.options, m.needs = append(m.options[:0], kept.options...), kept.needs
		return
	}
	m.cardNeeds = always | def.DepHand(p) // each card that is considered adds its own
	m.options = append(m.options[:0], Option{Kind: OptPass})
	s.offerCards(p)
	s.fresh() // the index may be that of a supposed spell
	kept.options, kept.needs, kept.unseen = append(kept.options[:0], m.options...), m.cardNeeds, 0
	m.needs = kept.needs
}

// offerAbilities adds the abilities that can be activated, apart from mana abilities.
func (s *State) offerAbilities(p Player, changed, always def.Deps) {
	m := &s.d.priorityOptions[p]
	for i := range s.d.activators[p] {
		a := &s.d.activators[p][i]
		if a.verdict == unjudged || changed&(always|a.needs) != 0 {
			found, needs := s.judgeAbility(p, *a)
			a = &s.d.activators[p][i] // a supposition may have rebuilt the index
			a.verdict, a.needs = found, needs
		}
		if m.needs |= a.needs; a.verdict == able {
			m.options = append(m.options, Option{Kind: OptActivate, Object: a.ref, N: a.number})
		}
	}
}

// judgeAbility finds whether an ability can be activated, and what that depends on besides the board and the player's means.
func (s *State) judgeAbility(p Player, a activator) (found verdict, needs def.Deps) {
	needs = a.Node.Needs
	if !s.d.priorityOptions[p].main && s.whyNotNow(p, &a).why != 0 || !s.mayAfford(p, a.Node.Least) {
		return unable, needs & def.DepMain
	}
	if s.objects[a.ref.Slot()].controller != p {
		needs |= def.DepTapped | def.DepTurn
	}
	return verdictOf(s.canActivate(p, &a)), needs
}

// offerCards adds the ways to play each card. Like cards in a hand get the same answer, unless an effect could tell them apart.
func (s *State) offerCards(p Player) {
	m, permits := &s.d.priorityOptions[p], len(s.rules(def.OpMayPlay)) > 0 || s.adventures
	hand, alike := s.hand(p), !s.d.restrained && !s.d.repriced && !permits && !s.d.reachesStack
	plain, landPlay := alike && !s.d.offersWays, m.main && s.whyNotPlayLand(p).why == 0
	unmoved := (s.d.reads|s.d.ruleReads)&(def.DepZone(def.Hand)|def.DepZone(def.Stack)|def.ReadsSize) == 0 // by a card's going from the hand to the stack
	m.judged = m.judged[:0]
	for _, r := range hand {
		face := s.objects[r.Slot()].face
		alike = alike && s.d.rowAt(r.Slot()) == nil
		switch f := s.db.ByID[face]; {
		case !plain || !alike || f.Timing == compile.Particular:
		case f.Timing == compile.AsLand:
			if landPlay {
				m.options = append(m.options, Option{Kind: OptPlayLand, Object: r, N: int32(face)})
			}
			continue
		case f.Timing == compile.AsSorcery && !m.main || !s.mayAfford(p, f.Least):
			continue
		case f.OnlyCostsMana && unmoved && (len(f.Spell.Slots) == 0 || s.d.rowAt(p.Ref().Slot()) == nil): // a player without a row has no shroud or protection
			payable, settled := s.manaBoundsOf(p).settles(&f.Cost, NoRef)
			if payable {
				m.options = append(m.options, Option{Kind: OptCast, Object: r, N: int32(face)})
			}
			if settled {
				continue
			}
		}
		twin := len(m.judged) - 1
		for twin >= 0 && m.judged[twin].face != face {
			twin--
		}
		if from := size(m.options); twin < 0 || !alike {
			if s.offerPlays(p, r); len(m.judged) < maxJudged {
				m.judged = append(m.judged, judgedCard{face, from, size(m.options)})
			}
			continue
		}
		for i := m.judged[twin].from; i < m.judged[twin].to; i++ {
			m.options = append(m.options, m.options[i])
			m.options[len(m.options)-1].Object = r
		}
	}
	for _, prepared := range s.preparations {
		if r := s.Find(prepared.spell); s.mayCastPrepared(p, r) {
			s.offerPlays(p, r)
		}
	}
	for _, r := range *s.zone(def.Command, 0) {
		if o := s.live(r); o.kind == KindCard && (o.owner == p || permits) {
			s.offerPlays(p, r)
		}
	}
	if permits || s.changesGraveyards() {
		m.cardNeeds |= def.DepZones | def.DepTurn // they come in turn order
		for _, r := range s.permitted(p) {
			s.offerPlays(p, r)
		}
	}
}

// offerPlays adds each way in which a card can be played or cast now.
func (s *State) offerPlays(p Player, card Ref) {
	m := &s.d.priorityOptions[p]
	for _, f := range s.facesToPlay(s.objects[card.Slot()].face) {
		if !s.worthTrying(p, card, f) {
			continue
		}
		m.ways = s.appendWays(m.ways[:0], p, card, f)
		for i := range m.ways {
			o := Option{Kind: OptCast, Object: card, N: int32(f.ID), Way: m.ways[i].number}
			if f.Chars.Is(def.Land) && m.ways[i].how&castFaceDown == 0 {
				if o.Kind = OptPlayLand; m.main && s.whyNotPlayCard(p, card, f).why == 0 {
					m.options = append(m.options, o)
				}
				continue
			}
			if m.cardNeeds |= f.Spell.Needs; o.Way > 1 || s.d.reachesStack {
				m.cardNeeds = def.AllDeps
			}
			if way := &m.ways[i]; way.verdict == able || way.verdict == unjudged && s.canCast(p, card, f, way, m.main) {
				m.options = append(m.options, o)
			}
		}
	}
}
