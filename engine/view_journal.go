package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// Journal collects what happens in a game. It is no part of the State: a clone has none.
type Journal struct {
	Entries []Entry
}

func (j *Journal) length() int {
	if j == nil {
		return 0
	}
	return len(j.Entries)
}

// cut takes out the entries after the first n.
func (j *Journal) cut(n int) []Entry {
	if j.length() == n {
		return nil
	}
	tail := slices.Clone(j.Entries[n:])
	j.Entries = j.Entries[:n]
	return tail
}

// Record sends the game's events to j from now on, or nowhere if j is nil.
func (s *State) Record(j *Journal) { s.journal = j }

// Entry is one thing that happened. EventKind says which fields each kind uses.
type Entry struct {
	Kind     EventKind
	Cause    Cause
	Turn     int32
	Step     def.Step
	Player   Player
	From, To def.Zone
	Combat   bool
	Amount   int32
	Object   Mention
	Source   Mention
	Others   []Mention
	Using    []string // for EvCast, the permission, the alternative cost and the optional costs
	Word     string
	// Face and Ability say which printed ability of which face was at work, counting from 1, or 0 for none.
	Face    FaceID
	Ability int
	// Number is that ability's among its source's activated abilities, or among its card's triggered ones, as in an
	// Object and in options. It is 0 for any other, such as a delayed trigger.
	Number int
}

// Mention is an object or player as it was at the time. Its zero value mentions nothing.
type Mention struct {
	Kind     ObjectKind
	Player   Player // the player, or the object's controller (its owner, outside the battlefield and stack)
	FaceDown bool
	Identity Identity
	ID       ViewID
	Face     FaceID    // the physical card or token, whatever it copies
	Name     string    // an ability goes by its source's name
	SeenBy   PlayerSet // who may know Name, Face and Identity
}

// For is the entry as one player may know it. Identities are left out, since they follow cards through hidden zones.
func (e Entry) For(p Player) Entry {
	e.Object, e.Source = e.Object.seenBy(p), e.Source.seenBy(p)
	others := e.Others
	e.Others = nil
	for _, m := range others {
		e.Others = append(e.Others, m.seenBy(p))
	}
	return e
}

func (m Mention) seenBy(p Player) Mention {
	if m.Kind != KindNone && !m.SeenBy.Has(p) {
		return Mention{Kind: m.Kind, Player: m.Player, FaceDown: m.FaceDown}
	}
	m.Identity = 0
	return m
}

func (s *State) mention(r Ref) Mention {
	if r == NoRef {
		return Mention{}
	}
	if p, ok := r.Player(); ok {
		return Mention{Kind: KindPlayer, Player: p, SeenBy: Everyone}
	}
	o := *s.known(r)
	m := Mention{Kind: o.kind, Player: s.controller(r), FaceDown: o.status&faceDown != 0, Identity: o.identity, ID: ViewID(o.serial), Face: o.face, Name: s.name(r), SeenBy: s.seenBy(&o)}
	if m.Name == "" {
		m.Name = s.db.ByID[o.face].Name
	}
	return m
}

func (s *State) mentions(refs []Ref) []Mention {
	list := make([]Mention, len(refs))
	for i, r := range refs {
		list[i] = s.mention(r)
	}
	return list
}

// write adds an entry. Callers check that there is a journal first, so that none is built for nothing.
func (s *State) write(e Entry, ability nodeID) {
	e.Turn, e.Step = s.turn, s.step
	if ability != 0 {
		n := s.node(ability)
		e.Face, e.Ability = n.PrintedOn, int(n.PrintedAt)
		if n.Op == def.OpTriggered {
			e.Number = n.Ordinal
		}
	}
	s.journal.Entries = append(s.journal.Entries, e)
}

// log writes an entry that needs no more than these fields.
func (s *State) log(kind EventKind, p Player, object, source Ref, amount int32) {
	if s.journal != nil {
		s.write(Entry{Kind: kind, Player: p, Object: s.mention(object), Source: s.mention(source), Amount: amount}, 0)
	}
}

// logWord is log for entries with a Word.
func (s *State) logWord(kind EventKind, p Player, object, source Ref, word string) {
	if s.journal != nil {
		s.write(Entry{Kind: kind, Player: p, Object: s.mention(object), Source: s.mention(source), Word: word}, 0)
	}
}

// logAbility writes an entry about one of an object's abilities.
func (s *State) logAbility(kind EventKind, sc *scope, ability nodeID) {
	if s.journal != nil {
		s.write(Entry{Kind: kind, Player: sc.you, Source: s.mention(sc.self)}, ability)
	}
}

// logCards writes an entry about several cards at once.
func (s *State) logCards(kind EventKind, p Player, cards []Ref, source Ref) {
	if s.journal != nil && len(cards) > 0 {
		s.write(Entry{Kind: kind, Player: p, Others: s.mentions(cards), Source: s.mention(source)}, 0)
	}
}

// logEvent writes the entry for an event that has just been carried out.
func (s *State) logEvent(ev *event) {
	if ev.flags&unlogged != 0 {
		return
	}
	e := Entry{Kind: ev.kind, Cause: ev.cause, Player: ev.player, From: ev.from, To: ev.to, Combat: ev.flags&combatDamage != 0,
		Amount: ev.amount, Object: s.mention(ev.object), Source: s.mention(ev.source)}
	var ability nodeID
	switch ev.kind {
	case EvMove, EvDraw:
		after := s.mention(ev.result)
		if ev.from != def.Battlefield && ev.from != def.Stack {
			e.Object = after
			if e.Object.SeenBy |= ev.seenBy; e.Object.SeenBy&s.seated() == s.seated() {
				e.Object.SeenBy = Everyone
			}
		}
		if ev.cause == ByPlaying {
			return // its EvPlayLand and EvEnter say it all
		}
		if ev.cause == ByRule || ev.cause == ByDestruction {
			e.Word = stateRules[ev.word]
		}
	case EvEnter:
		e.Others = s.mentions(s.listOf(s.known(ev.object).host))
		e.Amount = 0
		if s.known(ev.object).status&tapped != 0 {
			e.Word = "tapped"
		}
	case EvPutCounters, EvRemoveCounters:
		e.Word = s.db.CounterName(def.Counter(ev.word))
	case EvDesignate:
		if d := designationOf(ev); d.Kind == def.Room {
			e.Word, e.Amount = d.String(), 0
		} else {
			e.Word, e.Amount = d.Kind.String(), d.N
		}
	case EvPerform:
		if e.Word = def.Deed(ev.word).String(); def.Deed(ev.word) != def.DeedRollDie {
			e.Amount = 0
		}
	case EvCreateTokens:
		e.Word, e.Object = s.db.ByID[ev.word].Name, Mention{}
	case EvPlayLand:
		e.Object.Name, e.Object.SeenBy = s.db.ByID[ev.word].Name, Everyone
	case EvMutate:
		e.Word = [...]string{"over", "under"}[ev.word]
	case EvDaytime:
		e.Word = def.Daytime(ev.word).String()
	case EvTransform:
		e.Word = s.db.ByID[ev.word].Name
	case EvLoseGame:
		e.Word = Ending(ev.word).String()
	case EvCast, EvActivate, EvResolve:
		ability = nodeID(ev.word)
		if ability != 0 && s.node(ability).Op == def.OpActivated {
			e.Number = s.abilityNumber(&scope{self: ev.object, ability: ability})
		}
		if item := s.item(ev.result); item != nil && ev.kind != EvResolve {
			e.Others, e.Amount, e.Word = s.mentions(s.targetsOf(item)), item.scope.x, s.modeList(item)
			e.Using = s.describeChoices(item.ref)
		}
	case EvTappedForMana, EvBlocksCreature, EvBlockedByCreature, EvUnblocked, EvAssign, EvCopySpell, EvTargeted:
		return // other entries already tell of these
	}
	s.write(e, ability)
}
