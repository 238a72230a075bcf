package model

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/download"
)

// Config says where a model is. An empty field is filled from the environment, and then by the service's default.
type Config struct {
	URL, Model string
	Timeout    time.Duration // of one attempt
	// NoSchema leaves response_format out of chat completions.
	NoSchema bool
	// Getenv reads the environment, which is the only place that a key comes from.
	Getenv func(string) string
}

func (c *Config) variable(name string) string { return strings.TrimSpace(c.Getenv(name)) }

// The retries of both services' own SDKs.
const (
	retries       = 2
	firstDelay    = 500 * time.Millisecond
	jitter        = 0.25
	largestAnswer = 4 << 20 // bytes
)

// A service is a JSON API with a bearer key.
type service struct {
	base, key string
	retried   []int // statuses, beside those from 500 up
	client    *http.Client
	pause     func(context.Context, time.Duration) error
}

func newService(base, key string, timeout time.Duration, retried ...int) (*service, error) {
	u, err := url.Parse(base)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || u.RawQuery != "" {
		return nil, errors.New("a model's URL is http:// or https://, a host and a path, with no password or query")
	}
	// A redirect could take the key and the seat's view elsewhere.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &service{strings.TrimRight(base, "/"), key, retried, &http.Client{Timeout: timeout, CheckRedirect: stay}, download.Client{}.Pause}, nil
}

// call posts a request, or gets the path if there is none.
func call[Reply, Request any](ctx context.Context, s *service, path string, request *Request) (reply Reply, err error) {
	method, body := http.MethodGet, []byte(nil)
	if request != nil {
		method = http.MethodPost
		if body, err = json.Marshal(request); err != nil {
			return reply, err
		}
	}
	answer, err := s.exchange(ctx, method, path, body)
	if err == nil && json.Unmarshal(answer, &reply) != nil {
		err = fmt.Errorf("the answer is not the JSON that this API gives: %s", s.excerpt(string(answer)))
	}
	if err != nil {
		return reply, fmt.Errorf("%s %s: %w", method, s.base+path, err)
	}
	return reply, nil
}

// excerpt is text from outside, made fit for a message. Servers do echo a key that they refuse.
func (s *service) excerpt(text string) string {
	if s.key != "" {
		text = strings.ReplaceAll(text, s.key, "[key]")
	}
	return fmt.Sprintf("%.300s", diag.Printable(strings.Join(strings.Fields(text), " ")))
}

// A serviceError is an answer that says that the request has failed.
type serviceError struct {
	status int
	body   string // an excerpt
}

func (e *serviceError) Error() string { return fmt.Sprintf("status %d: %s", e.status, e.body) }

// failure returns the error that an answer stands for, or nil. A gateway that has already sent status 200 puts the
// error in the body, often with the status that it would have had.
func (s *service) failure(status int, answer []byte) *serviceError {
	if status/100 != 2 {
		return &serviceError{status, s.excerpt(string(answer))}
	}
	var body struct {
		Object  string
		Error   json.RawMessage
		Choices []struct{ Error json.RawMessage }
	}
	_ = json.Unmarshal(answer, &body) // call reports what is no JSON
	if len(body.Choices) > 0 && !isSet(body.Error) {
		body.Error = body.Choices[0].Error
	}
	if body.Object == "error" {
		body.Error = answer
	}
	if !isSet(body.Error) {
		return nil
	}
	var detail struct{ Code int }
	if json.Unmarshal(body.Error, &detail) == nil && detail.Code >= 400 && detail.Code < 600 {
		status = detail.Code
	}
	return &serviceError{status, s.excerpt(string(body.Error))}
}

func isSet(value json.RawMessage) bool {
	return !slices.Contains([]string{"", "null", "false", `""`, "{}"}, string(value))
}

func (s *service) exchange(ctx context.Context, method, path string, body []byte) ([]byte, error) {
	for attempt := 0; ; attempt++ {
		status, header, answer, err := s.attempt(ctx, method, path, body)
		if err != nil {
			err = errors.New(s.excerpt(err.Error()))
		} else {
			failure := s.failure(status, answer)
			switch {
			case failure == nil:
				return answer, nil
			case failure.status < http.StatusInternalServerError && !slices.Contains(s.retried, failure.status):
				return nil, failure
			}
			err = failure
		}
		wait := delay(attempt, header)
		switch {
		case wait > download.LongestWait:
			return nil, fmt.Errorf("%w; try again in %s", err, wait)
		case attempt == retries:
			return nil, fmt.Errorf("%w (tried %d times)", err, retries+1)
		}
		if err := s.pause(ctx, wait); err != nil {
			return nil, err
		}
	}
}

func (s *service) attempt(ctx context.Context, method, path string, body []byte) (int, http.Header, []byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, s.base+path, bytes.NewReader(body))
	if err != nil {
		return 0, nil, nil, err
	}
	if request.Header.Set("Accept", "application/json"); body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	if s.key != "" {
		request.Header.Set("Authorization", "Bearer "+s.key)
	}
	response, err := s.client.Do(request)
	if err != nil {
		return 0, nil, nil, cmp.Or(errors.Unwrap(err), err) // without the URL, which call adds
	}
	defer func() { _ = response.Body.Close() }()
	answer, err := io.ReadAll(io.LimitReader(response.Body, largestAnswer))
	return response.StatusCode, response.Header, answer, err
}

// delay is what the server asks for, or else a backoff that doubles.
func delay(attempt int, header http.Header) time.Duration {
	if asked := download.RetryAfter(header); asked > 0 {
		return asked
	}
	return time.Duration(float64(firstDelay<<attempt) * (1 - jitter*rand.Float64()))
}
