package compile

import (
	"fmt"
	"maps"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// FaceID names a card, one face of a card, a token or an emblem in a DB; 0 is none.
// A card's own FaceID is the same in a DB and in its With copies.
type FaceID uint32

// The built-in faces.
const (
	_ FaceID = iota // no characteristics: players and abilities
	// Filler is a colorless sorcery with no mana cost and no abilities.
	Filler
	FaceDownFace // CR 708.2a
	RulesFace    // holds the abilities and effects that the rules themselves supply
	WardedFace   // face down, with ward {2} (CR 702.168a)
)

// Records is a set of the things that a game keeps track of only if one of its cards asks.
type Records uint32

// The members of Records.
const (
	Durations    Records = 1 << iota // whether a duration has ended before its effect starts
	Conferrals                       // whether a player is due a designation
	BackFaces                        // which objects have a back face up that takes its mana value from the front
	Sagas                            // which permanents have chapters
	Battles                          // the defense and the protector of each battle
	Days                             // whether permanents are bound to day or night
	LastTurn                         // how many spells each player cast in the previous turn
	Phases                           // which permanents have phasing
	Sides                            // which face a flip card or a Room shows
	Preparations                     // the copies that prepared permanents keep in exile
	Castings                         // from where, by whom and with what mana each spell was cast
	GameCasts                        // the name of each spell that has been cast in the game
	Upkeeps                          // which permanents are new since their controller's last upkeep
	Excesses                         // how much of each damage was excess
	Moments                          // whether a card has something to do as it resolves, or is drawn or cast
	TargetPrices                     // whether a cost depends on targets
	Substitutes                      // what has convoked a spell, and what was delved for it
	LifeFloors                       // whether damage may stop short of a life total
	EntryGrants                      // whether an effect gives permanents an ability that works as they enter
	CostChoices                      // whether a cost leaves something to announce
	Splices                          // which cards are spliced onto each spell
	Deadlines                        // whether an event has ended a duration
	Sectors                          // which creatures need a sector
	Searches                         // who is searching their own library
)

// Timing is when a card can be played from a hand, unless some effect says otherwise.
type Timing uint8

// The values of Timing.
const (
	Particular Timing = iota // it has several faces, or something to say about how it is played
	AsLand
	AsSorcery
	AsInstant
)

// Face is a compiled set of printed characteristics.
type Face struct {
	Fused             bool // it is the whole of a split card with fuse, and can be a spell
	Timing            Timing
	OnlyCostsMana     bool      // nothing else on it decides if it can be cast, but for its timing and an "any target"
	Least             ManaBound // the least mana that casting it needs, unless other effects change costs
	Stars             *Node     // its one continuous effect outside the battlefield, if that only defines its size or its color, and reads neither
	Qualities         Qualities
	Abilities         []Held
	ID, Card          FaceID
	Chars             Characteristics
	Name              string
	NameHash          uint64
	Kind              ObjectKind
	Cost              def.ManaCost
	Loyalty           int32
	Spell             *Node // what it does as a spell
	Role              def.FaceRole
	Faces             []*Face // of a card, its printed faces
	Reverse           *Face   // the other side of a double-faced card
	Defense           int32
	Locked            *Face   // of a Room, what it is with neither door unlocked
	Unlock            *Node   // of a door, the special action that unlocks it
	Mutates           bool    // as a spell, it merges with its target, if it has one
	Second            *Face   // of a flip card or a preparation card, the face that it is never played as
	EntryChoices      []*Node // blocks that each make one as-it-enters choice
	Pricing           []*Node // its own cost changes, which work while it is being cast
	Nodes             []*Node
	Recalls           def.EventKinds // what its abilities ask of the turn's history
	WorksIn           def.Zones      // where, outside the battlefield, it has an ability that must be kept track of
	Eases             Easing         // what its card says about casting it
	SettlesAsItEnters bool           // something must be settled as it enters
	Tracks            Records
	HasEithers        bool       // one of its costs has a symbol that is paid in one of two ways
	OffersWays        bool       // it has an alternative cost, or a timing, of its own
	ForbidsEntering   bool       // it may keep itself from entering
	ChangesAsSpell    bool       // its being on the stack changes its characteristics, or the effects that bear on casting it
	SeesItself        bool       // whether it can be cast could depend on its being on the stack
	ColorIdentity     def.Colors // of a card
	definition        *def.Card
}

// DB is a compiled card pool. It never changes.
type DB struct {
	ByID      []*Face
	base      *vocabulary
	added     *vocabulary // what With has put on top of base
	landMana  [def.Colorless]Held
	Builtin   builtins
	parent    *DB      // what With was called on
	replaced  []FaceID // the parent's cards that this copy has its own of
	made      []*Face  // the tokens and emblems, current or not
	asksNames bool     // some card has a name chosen
	named     nameList // if so, the faces of the cards, by name
}

// vocabulary is the names that some cards bring into a pool.
type vocabulary struct {
	faces    map[string]FaceID
	subtypes map[def.Subtype]string
	counters map[def.Counter]string
}

func newVocabulary() *vocabulary {
	return &vocabulary{faces: map[string]FaceID{}, subtypes: map[def.Subtype]string{}, counters: map[def.Counter]string{}}
}

// NewDB compiles a pool.
func NewDB(cards []*def.Card) (*DB, error) {
	db := &DB{added: newVocabulary(), base: newVocabulary()}
	db.addBuiltins()
	for _, card := range cards {
		if id, named := db.Lookup(card.Name()); named && !db.ByID[id].Role.Spec().Inset {
			return nil, fmt.Errorf("%q is defined twice", card.Name())
		}
		if err := db.add(card); err != nil {
			return nil, err
		}
	}
	db.base, db.added = db.added, db.base
	db.sortNames(0)
	return db, nil
}

// With returns a copy of the pool in which these cards are added, or replace those of the same name.
func (db *DB) With(cards ...*def.Card) (*DB, error) { return db.WithReusing(nil, cards...) }

// WithReusing is With at a cost that doesn't grow with the pool, if spent is an earlier copy of db.
// Spent may be nil. It must not be used afterwards, nor any game that was played with it.
func (db *DB) WithReusing(spent *DB, cards ...*def.Card) (*DB, error) {
	next := *db
	next.parent, next.made = db, slices.Clip(db.made)
	if spent != nil && spent.parent == db {
		next.ByID = spent.ByID[:len(db.ByID)]
		for _, id := range spent.replaced {
			if int(id) < len(db.ByID) {
				next.ByID[id] = db.ByID[id]
			}
		}
		*spent = DB{}
	} else {
		next.ByID = append(make([]*Face, 0, len(db.ByID)+4*len(cards)), db.ByID...)
	}
	next.replaced = nil
	next.added = &vocabulary{maps.Clone(db.added.faces), maps.Clone(db.added.subtypes), maps.Clone(db.added.counters)}
	for _, card := range cards {
		if err := next.add(card); err != nil {
			return nil, err
		}
	}
	next.sortNames(len(db.ByID))
	return &next, nil
}

// Lookup finds a card, or a face of one, by its exact name.
func (db *DB) Lookup(name string) (FaceID, bool) {
	id, ok := db.added.faces[name]
	if !ok {
		id, ok = db.base.faces[name]
	}
	return id, ok
}

// Valid reports whether an id is that of a card, a face, a token or an emblem.
func (db *DB) Valid(id FaceID) bool {
	return int(id) < len(db.ByID) && db.ByID[id].Kind != KindNone
}

func (db *DB) list(kind ObjectKind, among []*Face) []FaceID {
	var ids []FaceID
	for _, f := range among {
		if f.Kind == kind && (kind != KindCard || f.Card == f.ID) && f.definition == db.ByID[db.CardOf(f.ID)].definition {
			ids = append(ids, f.ID)
		}
	}
	return ids
}

// Cards lists the cards, Filler first.
func (db *DB) Cards() []FaceID { return db.list(KindCard, db.ByID) }

// Tokens lists the tokens that the cards can create. Several may share a name.
func (db *DB) Tokens() []FaceID { return db.list(KindToken, db.made) }

// Emblems lists the emblems that the cards can create.
func (db *DB) Emblems() []FaceID { return db.list(KindEmblem, db.made) }

// MadeBy lists the tokens and the emblems that one of the cards can create.
func (db *DB) MadeBy(card *def.Card) []FaceID {
	var own []*Face
	for _, f := range db.made {
		if f.definition == card {
			own = append(own, f)
		}
	}
	return append(db.list(KindToken, own), db.list(KindEmblem, own)...)
}

// Name is the name of a face. A double-faced card goes by its front.
func (db *DB) Name(id FaceID) string { return db.ByID[id].Name }

// Faces lists the printed faces of a card.
func (db *DB) Faces(card FaceID) []FaceID {
	var ids []FaceID
	for _, f := range db.ByID[card].Faces {
		if f.Role != def.Prototyped {
			ids = append(ids, f.ID)
		}
	}
	if second := db.ByID[card].Second; second != nil {
		ids = append(ids, second.ID)
	}
	return ids
}

// CardOf is the card that defines a face, a token or an emblem.
func (db *DB) CardOf(id FaceID) FaceID {
	f := db.ByID[id]
	if f.Kind == KindCard || f.definition == nil {
		return f.Card
	}
	card, _ := db.Lookup(f.definition.Name())
	return card
}

// Definition is the definition that a face, a token or an emblem comes from.
func (db *DB) Definition(id FaceID) *def.Card { return db.ByID[id].definition }

// Printed is a face's printed characteristics.
func (db *DB) Printed(id FaceID) Characteristics { return db.ByID[id].Chars }

// ManaCost is a face's printed mana cost.
func (db *DB) ManaCost(id FaceID) def.ManaCost { return db.ByID[id].Cost }

// SubtypeName spells a subtype that the pool mentions, or a creature type.
func (db *DB) SubtypeName(sub def.Subtype) string {
	if name := db.base.subtypes[sub] + db.added.subtypes[sub]; name != "" {
		return name
	}
	return def.CreatureTypeName(sub)
}

// CounterName spells a kind of counter that the pool or the rules mention.
func (db *DB) CounterName(kind def.Counter) string {
	if _, _, boost := kind.Boost(); boost {
		return kind.BoostName()
	}
	return db.base.counters[kind] + db.added.counters[kind]
}

// SubtypeNames lists the subtypes that the pool mentions, sorted.
func (db *DB) SubtypeNames() []string { return sortedNames(db.base.subtypes, db.added.subtypes) }

// CounterNames lists the kinds of counter that the pool or the rules mention, sorted.
func (db *DB) CounterNames() []string { return sortedNames(db.base.counters, db.added.counters) }

// AddedCounterNames lists the kinds of counter that only the cards from With mention, sorted.
func (db *DB) AddedCounterNames() []string { return sortedNames(nil, db.added.counters) }

func sortedNames[K comparable](a, b map[K]string) []string {
	names := slices.AppendSeq(slices.Collect(maps.Values(a)), maps.Values(b))
	slices.Sort(names)
	return names
}

func (db *DB) subtype(name string) def.Subtype {
	sub := def.SubtypeOf(name)
	if db.base.subtypes[sub]+db.added.subtypes[sub] == "" {
		db.added.subtypes[sub] = name
	}
	return sub
}

func (db *DB) counter(name string) def.Counter {
	kind := def.CounterOf(name)
	if db.base.counters[kind]+db.added.counters[kind] == "" {
		db.added.counters[kind] = name
	}
	return kind
}

// TypeWords lists supertypes, card types and subtypes.
func (db *DB) TypeWords(c *Characteristics) []string {
	subtypes := c.appendSubtypes(make([]def.Subtype, 0, MaxSubtypes))
	words := def.TypeLine(c.Supertypes, c.Types, len(subtypes))
	for _, sub := range subtypes {
		words = append(words, db.SubtypeName(sub))
	}
	return words
}
