package gamelog_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/scenario/gamelog"
)

func TestALogPastTheLimitIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.log")
	if err := os.WriteFile(path, make([]byte, gamelog.MaxSize+1), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := gamelog.Load(path); !strings.Contains(fmt.Sprint(err), "the limit is 16 MiB") {
		t.Errorf("got %v", err)
	}
}
