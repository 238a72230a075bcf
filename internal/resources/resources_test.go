package resources_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/manaproof/manaproof/internal/resources"
)

func ExampleFind() {
	fmt.Println(filepath.ToSlash(resources.Find("data").Extract("KLD")))
	// Output: data/cards/kld-oracle.json
}

func TestFlagThenVariableThenCache(t *testing.T) {
	t.Setenv(resources.Variable, "variable")
	if flag, variable := resources.Find("flag"), resources.Find(""); flag != "flag" || variable != "variable" {
		t.Errorf("got %q and %q", flag, variable)
	}
	t.Setenv(resources.Variable, "")
	if cache, err := os.UserCacheDir(); err == nil && string(resources.Find("")) != filepath.Join(cache, "manaproof") {
		t.Errorf("got %q, want it in %s", resources.Find(""), cache)
	}
}
