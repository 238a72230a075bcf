package suggest

import (
	"testing"

	"github.com/manaproof/manaproof/scenario/lang"
)

func TestANameKeepsAnAccentedFirstLetter(t *testing.T) {
	s := Settled(stepsOf(lang.Then, `"Éomer" is tapped`))
	if got := s.name("Éomer"); got != "Éomer is tapped" {
		t.Errorf("the name is %q", got)
	}
}
