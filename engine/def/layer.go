package def

// Layer is a layer or sublayer of CR 613, after the first, which holds only copy effects and being face down.
type Layer uint8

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

type Layers uint16

func (l Layer) Set() Layers { return 1 << l }

// OnlySize reports whether there are some layers, and all are about power and toughness.
func (set Layers) OnlySize() bool { return set != 0 && set&(LayerDefineSize.Set()-1) == 0 }

func ChangeLayer(op Op) Layers {
	switch op {
	case OpControl:
		return LayerControl.Set()
	case OpChangeColorWord, OpChangeLandWord:
		return LayerText.Set()
	case OpAddTypes, OpSetTypes:
		return LayerType.Set()
	case OpSetColors, OpKeepColor:
		return LayerColor.Set()
	case OpGain, OpLose, OpLoseAll, OpKeepAbility:
		return LayerAbility.Set()
	case OpBasePT:
		return LayerSetSize.Set()
	case OpBoost:
		return LayerBoost.Set()
	case OpSwitchPT:
		return LayerSwitch.Set()
	}
	return 0
}
