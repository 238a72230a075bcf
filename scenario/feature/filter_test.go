package feature_test

import (
	"testing"

	"github.com/manaproof/manaproof/scenario/feature"
)

func TestTagFilterEscapes(t *testing.T) {
	tagged := new(feature.Scenario)
	tagged.Tags = []string{"@bug(12)", `@a\b`, "@x y", "@1,2", "@star"}
	for expression, want := range map[string]bool{
		`@bug\(12\)`: true, `not (@Bug\(12\))`: false, `@bug\(1\)`: false, `@bug\(*`: true, `@a\\b`: true, `@x\ y and @1\,2`: true, `@sta\*`: false, `@q\\ or @star`: true,
	} {
		if filter, err := feature.ParseTagFilter(expression); err != nil || filter(tagged) != want {
			t.Errorf("%s: want %t, with the error %v", expression, want, err)
		}
	}
	for _, expression := range []string{`@a\b`, `@a\`, `@bug(12)`} {
		if _, err := feature.ParseTagFilter(expression); err == nil {
			t.Errorf("%s is accepted", expression)
		}
	}
}
