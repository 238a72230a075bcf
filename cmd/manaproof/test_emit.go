package main

import (
	"bufio"
	"fmt"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/wire"
)

// emitScenarios prints each scenario as an adapter gets it.
func (t *testCommand) emitScenarios(suite *scenario.Suite) error {
	out, own := bufio.NewWriter(t.stdout), 0
	var faults diag.List
	for _, c := range suite.Cases {
		compiled, failure := suite.Compile(c)
		if failure != nil {
			faults = append(faults, failure.Diagnostic)
			continue
		}
		if sc, unsupported := compiled.Wire(); unsupported != nil {
			own++
		} else if err := wire.Write(out, sc); err != nil {
			return err
		}
	}
	switch err := out.Flush(); {
	case err != nil:
		return err
	case len(faults) > 0:
		return faults
	case own == len(suite.Cases):
		return fmt.Errorf("%w that another engine can play are selected", scenario.ErrNoScenarios)
	case own > 0:
		t.warnf("left out %s that only this engine can play", text.Count(own, "scenario"))
	}
	return nil
}
