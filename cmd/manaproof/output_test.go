package main

import (
	"strings"
	"syscall"
	"testing"
)

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestOutputThatIsCutOffIsNoSuccess(t *testing.T) {
	const game = stored + "/games/bolt-v-2ed-white-blue"
	for _, line := range []string{
		"replay --to-feature " + game + ".game-1.log", "match show " + game + ".mtgr", "match --backend random --best-of 1",
		"steps", "schema", "--help", "--version", "cards show Terror", "serve --listen :0",
	} {
		var stderr strings.Builder
		status := run(t.Context(), &app{stdout: fullDisk{}, stderr: &stderr}, strings.Fields(line))
		if status != exitUnusable || strings.Count(stderr.String(), "the output is cut off") != 1 {
			t.Errorf("%s: status %d, and %s", line, status, &stderr)
		}
	}
}
