package xmage

import (
	"strings"
	"testing"

	"github.com/manaproof/manaproof/internal/testkit"
	"github.com/manaproof/manaproof/scenario"
)

const report = `<testsuites><testsuite>
<testcase classname="Shock"/><testcase classname="Shock"/>
<testcase classname="Fog"/><testcase classname="Fog"><skipped message="incomparable"/></testcase>
<testcase classname="Opt"><failure message="no"/></testcase><testcase classname="Opt"/>
</testsuite></testsuites>`

func TestAgreementNeedsEveryScenarioAndTheSameBlock(t *testing.T) {
	list := testkit.Must(List(func(name string) (string, bool) { return "CARD " + name, true }, strings.NewReader(report)))
	for _, c := range []struct {
		name, block string
		want        int
	}{{"Shock", "CARD Shock", 2}, {"Shock", "CARD Shock, changed", 0}, {"hock", "CARD Shock", 0}, {"Fog", "CARD Fog", 0}, {"Opt", "CARD Opt", 0}} {
		if got := lookUp(list, c.name, c.block); got != c.want {
			t.Errorf("%s as %q has %d scenarios, want %d", c.name, c.block, got, c.want)
		}
	}
}

func TestTheBaselineCanBeRead(t *testing.T) {
	if _, err := scenario.ReadBaseline("baseline.tsv", false); err != nil {
		t.Error(err)
	}
}
