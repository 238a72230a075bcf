// Package download fetches files politely: it names itself, paces its requests and backs off when told to.
package download

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/manaproof/manaproof/internal/text"
)

// UserAgent names the program to servers, as Scryfall requires.
const UserAgent = "manaproof/1 (+https://github.com/manaproof/manaproof)"

const (
	maxSize  = 32 << 20
	timeout  = 2 * time.Minute
	attempts = 3
	// blockTime is how long Scryfall shuts out a client after a 429.
	blockTime = 30 * time.Second
	// longestWait is the most that a server may ask for before the download is given up.
	longestWait  = 5 * time.Minute
	maxRedirects = 10
)

// A Client downloads. The zero value is ready for use.
type Client struct {
	// Notify, if set, is told of each wait that an error causes, and of a server's warnings.
	Notify func(message string)
	// Sleep, if set, stands in for the passing of time.
	Sleep func(context.Context, time.Duration) error
}

// A StatusError is an answer other than 200 OK.
type StatusError struct {
	URL        string
	Code       int
	Body       []byte
	retryAfter time.Duration
}

func (e *StatusError) Error() string {
	return fmt.Sprintf("%s answered %d %s", e.URL, e.Code, http.StatusText(e.Code))
}

// ParseBase checks a base URL that a user gave.
func ParseBase(base string) (*url.URL, error) {
	u, err := url.Parse(base)
	if err != nil || u.Host == "" || u.Scheme != "https" && u.Scheme != "http" {
		return nil, fmt.Errorf("%q is not an http or https URL", base)
	}
	return u, nil
}

// Get returns the body at u, of at most 32 MiB. A server error is tried twice more. After a 429 it waits out
// the block and tries once more, since insisting can get an address banned.
func (c Client) Get(ctx context.Context, u *url.URL, accept string) ([]byte, error) {
	limited := false
	for attempt := 1; ; attempt++ {
		body, err := get(ctx, u, accept)
		status, ok := errors.AsType[*StatusError](err)
		if !ok || attempt == attempts {
			return body, err
		}
		wait := status.retryAfter
		switch {
		case wait > longestWait:
			return nil, fmt.Errorf("%w; try again in %s", err, wait)
		case status.Code == http.StatusTooManyRequests && !limited:
			wait, limited = max(wait, blockTime), true
		case status.Code >= http.StatusInternalServerError:
			wait = max(wait, time.Duration(attempt)*time.Second)
		default:
			return nil, err
		}
		c.Warn(fmt.Sprintf("%v; trying again in %s", err, wait))
		if err := c.Pause(ctx, wait); err != nil {
			return nil, err
		}
	}
}

// Warn passes a message to Notify.
func (c Client) Warn(message string) {
	if c.Notify != nil {
		c.Notify(message)
	}
}

// Pause waits for d, or until ctx ends.
func (c Client) Pause(ctx context.Context, d time.Duration) error {
	if c.Sleep != nil {
		return c.Sleep(ctx, d)
	}
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func get(ctx context.Context, u *url.URL, accept string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, u.String(), nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", UserAgent)
	request.Header.Set("Accept", accept)
	client := http.Client{Timeout: timeout, CheckRedirect: checkRedirect}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close() //nolint:errcheck // only read
	body, err := text.ReadBytes(u.Redacted(), response.Body, maxSize)
	if response.StatusCode != http.StatusOK {
		return nil, &StatusError{u.Redacted(), response.StatusCode, body, retryAfter(response.Header.Get("Retry-After"))}
	}
	return body, err
}

func checkRedirect(next *http.Request, via []*http.Request) error {
	if len(via) >= maxRedirects {
		return errors.New("too many redirects")
	}
	if via[len(via)-1].URL.Scheme == "https" && next.URL.Scheme != "https" {
		return errors.New("redirected from https to an unencrypted address")
	}
	return nil
}

func retryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseInt(header, 10, 32); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if when, err := http.ParseTime(header); err == nil {
		return time.Until(when).Round(time.Second)
	}
	return 0
}
