package compile

// ObjectKind is what sort of thing an object is.
type ObjectKind uint8

// The kinds of object.
const (
	KindNone ObjectKind = iota
	KindPlayer
	KindCard
	KindToken
	KindSpellCopy
	KindAbility
	KindEmblem
)
