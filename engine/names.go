package engine

import (
	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// The types that a caller of the engine shares with the packages below it.
type (
	// DB is a set of compiled cards. It never changes.
	DB = compile.DB
	// FaceID names a card, one face of a card, a token or an emblem in a DB.
	FaceID = compile.FaceID
	// Characteristics is what an object is, after every continuous effect.
	Characteristics = compile.Characteristics
	// ObjectKind is what sort of thing an object is.
	ObjectKind = compile.ObjectKind
	// Ref names a player or one object.
	Ref = def.Ref
	// Player is a seat, from 0.
	Player = def.Player
	// PlayerSet is a set of players.
	PlayerSet = def.PlayerSet
)

// Their values and limits.
const (
	Filler        = compile.Filler
	KindNone      = compile.KindNone
	KindPlayer    = compile.KindPlayer
	KindCard      = compile.KindCard
	KindToken     = compile.KindToken
	KindSpellCopy = compile.KindSpellCopy
	KindAbility   = compile.KindAbility
	KindEmblem    = compile.KindEmblem
	NoRef         = def.NoRef
	NoPlayer      = def.NoPlayer
	MaxPlayers    = def.MaxPlayers
	Everyone      = def.Everyone
	MaxAmount     = def.MaxAmount
	MaxSubtypes   = compile.MaxSubtypes
)

type (
	node   = compile.Node
	nodeID = compile.NodeID
	face   = compile.Face
	held   = compile.Held
)

// NewDB compiles cards.
func NewDB(cards []*def.Card) (*DB, error) { return compile.NewDB(cards) }
