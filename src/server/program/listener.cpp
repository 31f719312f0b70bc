// All of the server's use of Asio and Beast, in one file because they take so long to compile.
//
// A connection is kept alive by its operations in progress, and ends when its socket is closed and they fail. None has
// a timer of its own, which would be set again for each message: each has a deadline, and once a second the listener
// goes round and cuts off those that are past theirs.
#include "server/program/listener.hpp"

#include <fmt/format.h>

#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <csignal>

#include "server/program/buffered_socket.hpp"
#include "server/program/log.hpp"

namespace roomfall::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::ip::tcp;
using ErrorCode = boost::system::error_code;
using ParsedRequest = http::request<http::string_body>;

constexpr std::uint32_t most_header_bytes = 8 << 10;
constexpr std::uint64_t most_body_bytes = 1 << 10;  // No route takes one.
constexpr Seconds time_for_a_request{10};
constexpr double slowest_download = 8 << 10;  // Bytes a second.
constexpr Seconds time_to_part{2};

// A hidden tab runs no script, but its browser still answers a ping.
constexpr Seconds ping_after{15};
constexpr Seconds longest_silence{45};
constexpr std::size_t most_unsent_bytes = 4 * online::max_reply_bytes;
// Once more than this is unsent in all, whoever is more than a little behind is cut off.
constexpr std::size_t most_unsent_bytes_in_all = std::size_t{128} << 20;
constexpr std::size_t a_little_behind = 64 << 10;
// The hub limits messages. These, for a second, limit what never reaches it: pings, and frames that end no message.
constexpr int most_control_frames = 50;
constexpr int most_reads = 2000;
constexpr std::size_t kept_buffer_bytes = 8 << 10;

std::string_view view_of(beast::string_view text) { return {text.data(), text.size()}; }
beast::string_view beast_view(std::string_view text) { return {text.data(), text.size()}; }

// One with a weight may be a refusal, and everybody takes a plain file.
bool takes_gzip(beast::string_view accepted) {
    http::ext_list encodings(accepted);
    const auto gzip = encodings.find("gzip");
    return gzip != encodings.end() && gzip->second.begin() == gzip->second.end();
}

// What the connections share.
struct Service {
    Gate gate;
    Hub* hub = nullptr;
    Routes* routes = nullptr;
    std::vector<std::weak_ptr<class Connection>> connections;

    std::int64_t requests = 0;
    std::int64_t refusals = 0;
    std::int64_t cuts = 0;
    std::int64_t writes = 0;
    std::int64_t bytes_sent = 0;
    std::size_t unsent_bytes = 0;  // As of the last sweep.
};

class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Service& service, TcpSocket socket) : service_(service), socket_(std::move(socket)) {}
    virtual ~Connection() = default;

    // Once a second. Returns how many bytes wait to be sent.
    virtual std::size_t sweep(Seconds now) {
        if (now > deadline_) cut();
        return 0;
    }
    // The server is about to stop.
    virtual void dismiss() { cut(); }

protected:
    template <typename Self>
    std::shared_ptr<Self> shared(Self* self) {
        return {shared_from_this(), self};
    }

    void cut() {
        ErrorCode ignored;
        socket_.close(ignored);
    }

    // To close with bytes unread would reset the connection, and the far end could lose our last words.
    void part() {
        ErrorCode ignored;
        socket_.shutdown(tcp::socket::shutdown_send, ignored);
        deadline_ = std::min(deadline_, steady_now() + time_to_part);
        drain();
    }

    Service& service_;
    TcpSocket socket_;
    beast::flat_buffer received_;
    Seconds deadline_ = steady_now() + time_for_a_request;

private:
    void drain() {
        received_.clear();
        socket_.async_read_some(received_.prepare(kept_buffer_bytes),
                                [self = shared(this)](ErrorCode error, std::size_t) {
                                    if (!error) self->drain();
                                });
    }
};

class WebSocket final : public Connection, public Peer, private BufferedSocket::Owner {
public:
    WebSocket(Service& service, TcpSocket socket, std::string address)
        : Connection(service, std::move(socket)),
          stream_(socket_, static_cast<BufferedSocket::Owner&>(*this)),
          address_(std::move(address)) {}

    void accept(const ParsedRequest& request) {
        ErrorCode ignored;
        socket_.non_blocking(true, ignored);
        stream_.read_message_max(online::max_request_bytes);
        stream_.auto_fragment(false);
        stream_.control_callback([this](websocket::frame_type, beast::string_view) {
            hear();
            if (++control_frames_ > most_control_frames) cut_off("it floods");
        });
        stream_.set_option(websocket::stream_base::decorator([](websocket::response_type& response) {
            response.set(http::field::server, "roomfall");
            if (response.result() == http::status::switching_protocols) return;
            response.set(http::field::content_type, "application/json");
            response.body() = *error_response(HttpStatus::BadRequest, response.body()).body;
            response.prepare_payload();
        }));
        stream_.async_accept(request, [self = shared(this)](ErrorCode error) {
            if (error) return self->end();
            self->state_ = State::Open;
            self->hear();
            self->id_ = self->service_.hub->open(self, self->address_);
            self->read();
        });
    }

    void send(std::shared_ptr<const std::string> message) override {
        ErrorCode ignored;
        if (state_ == State::Open) stream_.write(asio::buffer(*message), ignored);
    }

    void close() override { close_with(websocket::close_code::normal); }
    void dismiss() override { close_with(websocket::close_code::going_away); }

    std::size_t sweep(Seconds now) override {
        control_frames_ = reads_ = 0;
        if (service_.unsent_bytes > most_unsent_bytes_in_all && unsent().size() > a_little_behind)
            cut_off("it reads too slowly");
        if (now > deadline_) cut_off("it has been silent for too long");
        if (state_ == State::Open && now > ping_at_) {
            ErrorCode ignored;
            stream_.ping({}, ignored);
            ping_at_ = now + ping_after;
        }
        return unsent().size();
    }

private:
    enum class State : std::uint8_t { Opening, Open, Closing, Ended };

    beast::flat_buffer& unsent() { return stream_.next_layer().unsent(); }

    void hear() {
        if (state_ != State::Open) return;
        const Seconds now = steady_now();
        ping_at_ = now + ping_after;
        deadline_ = now + longest_silence;
    }

    void read() {
        stream_.async_read(received_, [self = shared(this)](ErrorCode error, std::size_t) { self->take(error); });
    }

    void take(ErrorCode error) {
        if (error) {
            service_.hub->closed(id_);
            return end();
        }
        hear();
        const std::string_view message(static_cast<const char*>(received_.data().data()), received_.size());
        if (state_ == State::Open) service_.hub->receive(id_, message);
        received_.clear();
        if (received_.capacity() > kept_buffer_bytes) received_.shrink_to_fit();
        read();
    }

    void reads() override {
        if (++reads_ > most_reads) cut_off("it floods");
    }

    void wrote() override {
        if (unsent().size() > most_unsent_bytes) cut_off("it reads too slowly");
        if (!std::exchange(flushing_, true))
            asio::post(socket_.get_executor(), [self = shared(this)] { self->flush(); });
    }

    void flush() {
        ErrorCode error;
        const std::size_t sent = socket_.write_some(unsent().data(), error);
        ++service_.writes;
        service_.bytes_sent += static_cast<std::int64_t>(sent);
        unsent().consume(sent);
        if (error && error != asio::error::would_block) return cut();
        if (unsent().size() > 0)
            return socket_.async_wait(tcp::socket::wait_write, [self = shared(this)](ErrorCode) { self->flush(); });
        flushing_ = false;
        if (unsent().capacity() > kept_buffer_bytes) unsent().shrink_to_fit();
        if (state_ == State::Ended) part();
    }

    void close_with(websocket::close_code code) {
        if (state_ != State::Open) return;
        state_ = State::Closing;
        deadline_ = steady_now() + time_to_part;
        stream_.async_close(code, [self = shared(this)](ErrorCode) {});
    }

    // The hub hears of it when the read fails, and so never from inside one of its own calls.
    void cut_off(std::string_view reason) {
        if (state_ == State::Open) {
            log_line(fmt::format("cut off {}: {}", address_, reason));
            ++service_.cuts;
            state_ = State::Closing;
        }
        cut();
    }

    void end() {
        state_ = State::Ended;
        deadline_ = steady_now() + time_to_part;
        if (!flushing_) part();
    }

    websocket::stream<BufferedSocket, false> stream_;
    std::string address_;
    ConnectionId id_ = 0;
    State state_ = State::Opening;
    Seconds ping_at_{};
    int control_frames_ = 0;
    int reads_ = 0;
    bool flushing_ = false;
};

class HttpConnection final : public Connection {
public:
    // `entered_as` is its address at the gate, which is empty for the proxy.
    HttpConnection(Service& service, TcpSocket socket, std::string address, std::string entered_as)
        : Connection(service, std::move(socket)), address_(std::move(address)), entered_as_(std::move(entered_as)) {}
    ~HttpConnection() override { service_.gate.leave(entered_as_); }

    void read() {
        deadline_ = steady_now() + time_for_a_request;
        parser_ = std::make_unique<http::request_parser<http::string_body>>();
        parser_->header_limit(most_header_bytes);
        parser_->body_limit(most_body_bytes);
        received_.max_size(2 * most_header_bytes);
        http::async_read(socket_, received_, *parser_,
                         [self = shared(this)](ErrorCode error, std::size_t) { self->take(error); });
    }

private:
    void take(ErrorCode error) {
        if (error == http::error::header_limit || error == http::error::buffer_overflow) {
            return refuse(HttpStatus::HeadersTooLarge,
                          fmt::format("a request's headers may have {} bytes", most_header_bytes));
        }
        if (error == http::error::body_limit) return refuse(HttpStatus::ContentTooLarge, "no route takes a body");
        if (error == http::error::end_of_stream) return;
        if (error) return refuse(HttpStatus::BadRequest, "this is not HTTP: " + error.message());

        ++service_.requests;
        const ParsedRequest& request = parser_->get();
        std::string address = client_address(request);
        if (!service_.gate.allow(address, steady_now()))
            return refuse(HttpStatus::TooManyRequests, "there have been too many requests from your address");

        const std::string_view target = view_of(request.target());
        if (websocket::is_upgrade(request) && target.substr(0, target.find('?')) == socket_route) {
            const auto upgraded = std::make_shared<WebSocket>(service_, std::move(socket_), std::move(address));
            service_.connections.push_back(upgraded);
            return upgraded->accept(request);
        }
        service_.routes->answer({view_of(request.method_string()), target, view_of(request[http::field::if_none_match]),
                                 takes_gzip(request[http::field::accept_encoding])},
                                [self = shared(this), more = request.keep_alive()](const HttpResponse& answer) {
                                    self->write(answer, more);
                                });
    }

    std::string client_address(const ParsedRequest& request) const {
        if (!entered_as_.empty()) return address_;
        std::string forwarded;
        for (auto [field, end] = request.equal_range("X-Forwarded-For"); field != end; ++field)
            forwarded = forwarded_address(view_of(field->value()));
        return forwarded.empty() ? address_ : forwarded;
    }

    void refuse(HttpStatus status, std::string_view message) {
        if (!socket_.is_open()) return;
        ++service_.refusals;
        write(error_response(status, message), false);
    }

    void write(const HttpResponse& answer, bool keep_alive) {
        response_ = {};
        response_.result(static_cast<unsigned>(answer.status));
        response_.version(parser_->is_header_done() ? parser_->get().version() : 11);
        response_.keep_alive(keep_alive);
        for (const auto& [name, value] : headers_of(answer)) response_.set(beast_view(name), beast_view(value));
        if (answer.status != HttpStatus::NotModified) {
            response_.content_length(answer.body->size());
            if (parser_->get().method() != http::verb::head)
                response_.body() = {answer.body->data(), answer.body->size()};
        }
        deadline_ =
            steady_now() + time_for_a_request + Seconds(static_cast<double>(answer.body->size()) / slowest_download);
        http::async_write(socket_, response_,
                          [self = shared(this), body = answer.body, keep_alive](ErrorCode error, std::size_t) {
                              if (error) return;
                              keep_alive ? self->read() : self->part();
                          });
    }

    std::string address_;
    std::string entered_as_;
    std::unique_ptr<http::request_parser<http::string_body>> parser_;
    http::response<http::span_body<const char>> response_;
};

class AsioListener final : public Listener {
public:
    AsioListener(const tcp::endpoint& endpoint, std::optional<asio::ip::address> proxy, HttpLimits limits)
        : service_{Gate(limits)}, acceptor_(io_, endpoint), proxy_(std::move(proxy)) {}

    std::uint16_t port() const override { return acceptor_.local_endpoint().port(); }

    std::vector<Metric> metrics() const override {
        using enum Metric::Kind;
        return {
            {"roomfall_http_connections", Gauge, "HTTP connections that are open.", service_.gate.connections()},
            {"roomfall_http_requests_total", Counter, "HTTP requests.", service_.requests},
            {"roomfall_http_refusals_total", Counter, "Connections and requests that were past a limit, or not HTTP.",
             service_.refusals},
            {"roomfall_socket_cuts_total", Counter, "WebSockets cut off as slow, silent or flooding.", service_.cuts},
            {"roomfall_socket_writes_total", Counter, "System calls that wrote to a WebSocket.", service_.writes},
            {"roomfall_socket_sent_bytes_total", Counter, "Bytes sent over WebSockets.", service_.bytes_sent},
            {"roomfall_socket_unsent_bytes", Gauge, "Bytes that wait for slow readers.",
             static_cast<std::int64_t>(service_.unsent_bytes)},
        };
    }

    void post(std::function<void()> task) override { asio::post(io_, std::move(task)); }

    void run(Hub& hub, Routes& routes, std::function<void()> each_second) override {
        service_.hub = &hub;
        service_.routes = &routes;
        each_second_ = std::move(each_second);
        await_signal();
        accept();
        update();
        io_.run();
    }

private:
    enum class Phase : std::uint8_t { Serving, Closing, Parting };

    // Whichever way a socket that takes both families spells it.
    bool is_proxy(const asio::ip::address& address) const {
        const bool mapped = address.is_v6() && address.to_v6().is_v4_mapped();
        return proxy_ == (mapped ? asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()) : address);
    }

    void accept() {
        acceptor_.async_accept(newcomer_, [this](ErrorCode error, TcpSocket socket) {
            if (error == asio::error::operation_aborted) return;
            if (error) {
                // With no file descriptor to spare it would fail again at once, so it rests until the next sweep.
                log_line("cannot take a connection: " + error.message());
                resting_ = true;
                return;
            }
            admit(std::move(socket), newcomer_.address());
            accept();
        });
    }

    void admit(TcpSocket socket, const asio::ip::address& from) {
        std::string address = counted_address(from.to_string());
        std::string enters_as = is_proxy(from) ? "" : address;
        if (!service_.gate.enter(enters_as)) {
            ++service_.refusals;
            return;
        }
        ErrorCode ignored;
        socket.set_option(tcp::no_delay(true), ignored);
        const auto connection =
            std::make_shared<HttpConnection>(service_, std::move(socket), std::move(address), std::move(enters_as));
        service_.connections.push_back(connection);
        connection->read();
    }

    void await_signal() {
        signals_.async_wait([this](ErrorCode, int) {
            if (phase_ != Phase::Serving) return io_.stop();
            phase_ = Phase::Closing;
            service_.hub->begin_closing();
            if (service_.hub->busy()) log_line("closing once the matches have ended; a second signal stops at once");
            await_signal();
        });
    }

    void update() {
        timer_.expires_after(std::chrono::duration_cast<std::chrono::nanoseconds>(Hub::update_interval));
        timer_.async_wait([this](ErrorCode) { update(); });
        service_.hub->update();
        if (const Seconds now = steady_now(); now >= sweep_at_ || phase_ == Phase::Parting) sweep(now);
        // Until then a player whose connection was cut can still come back to a match.
        if (phase_ == Phase::Closing && !service_.hub->busy()) dismiss_all();
    }

    void sweep(Seconds now) {
        std::erase_if(service_.connections, [](const auto& connection) { return connection.expired(); });
        std::size_t unsent_bytes = 0;
        for (const auto& connection : service_.connections) unsent_bytes += connection.lock()->sweep(now);
        service_.unsent_bytes = unsent_bytes;
        service_.gate.sweep(now);
        sweep_at_ = now + Seconds(1);

        if (phase_ == Phase::Parting) {
            if (service_.connections.empty() || now > stop_at_) io_.stop();
            return;
        }
        if (std::exchange(resting_, false)) accept();
        each_second_();
    }

    void dismiss_all() {
        phase_ = Phase::Parting;
        stop_at_ = steady_now() + time_to_part;
        acceptor_.close();
        for (const auto& connection : service_.connections) {
            if (const auto open = connection.lock()) open->dismiss();
        }
    }

    Service service_;  // Before the loop, whose end is that of the last connections.
    asio::io_context io_{1};
    asio::basic_socket_acceptor<tcp, TcpSocket::executor_type> acceptor_;
    asio::signal_set signals_{io_, SIGTERM, SIGINT};
    asio::steady_timer timer_{io_};
    tcp::endpoint newcomer_;
    std::optional<asio::ip::address> proxy_;
    std::function<void()> each_second_;
    Phase phase_ = Phase::Serving;
    Seconds sweep_at_{};
    Seconds stop_at_{};
    bool resting_ = false;
};

Result<asio::ip::address> read_ip_address(std::string_view flag, const std::string& text) {
    ErrorCode error;
    asio::ip::address address = asio::ip::make_address(text, error);
    if (!error) return address;
    return formats::fail(flag, formats::in_quotes(text) + " is not an IP address, such as 127.0.0.1, 0.0.0.0 or ::");
}

}  // namespace

Seconds steady_now() { return std::chrono::steady_clock::now().time_since_epoch(); }

Result<std::unique_ptr<Listener>> Listener::open(const ListenerOptions& options) {
    const Result<asio::ip::address> address = read_ip_address("--listen", options.address);
    if (!address) return formats::fail(address.error());
    std::optional<asio::ip::address> proxy;
    if (!options.proxy.empty()) {
        const Result<asio::ip::address> given = read_ip_address("--proxy", options.proxy);
        if (!given) return formats::fail(given.error());
        proxy = *given;
    }
    try {
        return std::make_unique<AsioListener>(tcp::endpoint(*address, options.port), proxy, options.limits);
    } catch (const boost::system::system_error& error) {
        const bool taken = error.code() == asio::error::address_in_use;
        return formats::fail(fmt::format("cannot listen on {}, port {}", options.address, options.port),
                             error.code().message() + (taken ? "; choose another with --port" : ""));
    }
}

}  // namespace roomfall::server
