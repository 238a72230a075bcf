package def

// Layer is a layer or sublayer of CR 613, after the first, which holds only copy effects and being face down.
type Layer uint8

// The layers, in order.
const (
	LayerControl Layer = iota
	LayerText
	LayerType
	LayerColor
	LayerAbility
	LayerDefineSize
	LayerSetSize
	LayerBoost
	LayerSwitch
)

// Layers is a set of layers.
type Layers uint16

// Set is the set that holds only l.
func (l Layer) Set() Layers { return 1 << l }

// OnlySize reports whether there are some layers, and all are about power and toughness.
func (set Layers) OnlySize() bool { return set != 0 && set&(LayerDefineSize.Set()-1) == 0 }
