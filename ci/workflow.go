package ci

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"
)

// Gate is the values that github-actions.yml needs. An empty one is left as it is there.
type Gate struct {
	Source    string // the git URL of manaproof's source
	Version   string // a tag or a commit of it
	Workspace string // from the root of the repository, with slashes
}

const sourceKey, versionKey = "MANAPROOF_SOURCE", "MANAPROOF_VERSION"

// Unset names the values without which the workflow fails.
func (g Gate) Unset() (keys []string) {
	if g.Source == "" {
		keys = append(keys, sourceKey)
	}
	if g.Version == "" {
		keys = append(keys, versionKey)
	}
	return keys
}

// Workflow is github-actions.yml with the values filled in.
func (g Gate) Workflow() (string, error) {
	if u, err := url.Parse(g.Source); err == nil && u.User != nil && strings.HasPrefix(u.Scheme, "http") {
		return "", errors.New("the source's URL holds credentials, which would be committed with the workflow")
	}
	content, err := FS.ReadFile("github-actions.yml")
	if err != nil {
		return "", err
	}
	values := map[string]string{sourceKey: g.Source, versionKey: g.Version, "WORKSPACE": g.Workspace}
	_, body, _ := strings.Cut(string(content), "\n") // the first line says where to save it
	var b strings.Builder
	for line := range strings.Lines(body) {
		key, _, _ := strings.Cut(line, ":")
		if value := values[strings.TrimSpace(key)]; strings.Contains(value, "${{") {
			return "", fmt.Errorf("GitHub would take %q for an expression", value)
		} else if value != "" {
			line = key + ": " + strconv.Quote(value) + "\n" // YAML has all of Go's escapes
		}
		b.WriteString(line)
	}
	return b.String(), nil
}
