// The WebSocket of Boost.Beast, with OpenSSL for a secure server.
#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "online/messages.hpp"
#include "platform/connection.hpp"

namespace roomfall::platform {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::ip::tcp;
using boost::system::error_code;

// TCP, with TLS or without. Beast and Asio make their code anew for each kind of stream and each kind of handler;
// behind this class there is one of each, which saves most of the time that this file would take to compile.
class Transport {
public:
    using executor_type = asio::io_context::executor_type;  // NOLINT(readability-identifier-naming): Asio's name.
    using Tcp = asio::basic_stream_socket<tcp, executor_type>;
    using Tls = asio::ssl::stream<Tcp&>;

    explicit Transport(asio::io_context& io) : tcp_(io) {}

    executor_type get_executor() { return tcp_.get_executor(); }
    Tcp& socket() { return tcp_; }

    // The handshake is still to be made. It fails unless the system trusts the certificate, and that is for `host`.
    Tls& secure(const std::string& host) {
        // A connection may still be closing while the program ends.
        OPENSSL_init_ssl(OPENSSL_INIT_NO_ATEXIT, nullptr);
        asio::ssl::context context(asio::ssl::context::tls_client);
        context.set_default_verify_paths();
        context.add_verify_path("/etc/ssl/certs");  // The tarball's OpenSSL looks only where its own system had them.
        context.set_verify_mode(asio::ssl::verify_peer);
        Tls& tls = tls_.emplace(tcp_, context);
        if (SSL_set1_host(tls.native_handle(), host.c_str()) != 1) throw std::runtime_error("its name is not valid");
        error_code not_a_number;
        asio::ip::make_address(host, not_a_number);
        if (not_a_number) SSL_set_tlsext_host_name(tls.native_handle(), host.c_str());
        return tls;
    }

    template <typename Buffers, typename Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        asio::mutable_buffer first;
        for (const asio::mutable_buffer buffer : beast::buffers_range_ref(buffers)) {
            if (first.size() == 0) first = buffer;
        }
        read_some(first, erased(std::forward<Handler>(handler)));
    }

    // In one piece, so that a frame's head and its text share a packet.
    template <typename Buffers, typename Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        writing_ = beast::buffers_to_string(buffers);
        write_some(erased(std::forward<Handler>(handler)));
    }

    // Beast finds these two by their names.
    friend void beast_close_socket(Transport& transport) {
        error_code ignored;
        transport.tcp_.close(ignored);
    }

    template <typename Handler>
    friend void async_teardown(beast::role_type /*role*/, Transport& transport, Handler&& handler) {
        beast_close_socket(transport);
        asio::post(transport.get_executor(), [done = std::forward<Handler>(handler)]() mutable { done(error_code()); });
    }

private:
    using Done = std::function<void(error_code, std::size_t)>;

    // Beast's handlers cannot be copied.
    template <typename Handler>
    static Done erased(Handler handler) {
        return [shared = std::make_shared<Handler>(std::move(handler))](error_code error, std::size_t bytes) {
            (*shared)(error, bytes);
        };
    }

    void read_some(asio::mutable_buffer buffer, Done done) {
        tls_ ? tls_->async_read_some(buffer, std::move(done)) : tcp_.async_read_some(buffer, std::move(done));
    }

    void write_some(Done done) {
        const asio::const_buffer bytes(writing_.data(), writing_.size());
        tls_ ? tls_->async_write_some(bytes, std::move(done)) : tcp_.async_write_some(bytes, std::move(done));
    }

    Tcp tcp_;
    std::optional<Tls> tls_;
    std::string writing_;
};

class BeastConnection final : public Connection {
public:
    explicit BeastConnection(online::Address server) : server_(std::move(server)) {}

private:
    static constexpr std::chrono::seconds time_to_close{3};

    void run() override {
        error_code error;
        const auto places = tcp::resolver(io_).resolve(server_.host, std::to_string(server_.port), error);
        if (error) return fail(error == asio::error::host_not_found ? no_such_host : "its name cannot be looked up");
        give_up_after(time_to_open);
        asio::async_connect(socket(), places, [this](error_code trouble, const tcp::endpoint& /*place*/) {
            if (trouble) return end(cause_of(trouble));
            socket().set_option(tcp::no_delay(true));
            server_.secure ? secure() : upgrade();
        });
        io_.run();
        beast_close_socket(stream_.next_layer());
    }

    void wake() override {
        asio::post(io_, [this] {
            if (hung_up()) give_up_after(time_to_close);
            write();
        });
    }

    Transport::Tcp& socket() { return stream_.next_layer().socket(); }

    void secure() {
        Transport::Tls& tls = stream_.next_layer().secure(server_.host);
        tls.async_handshake(Transport::Tls::client, [this, &tls](error_code error) {
            if (!error) return upgrade();
            const long verdict = SSL_get_verify_result(tls.native_handle());
            if (verdict == X509_V_OK) return end("no secure connection can be made with it: " + error.message());
            end(std::string("its certificate is not trusted: ") + X509_verify_cert_error_string(verdict));
        });
    }

    void upgrade() {
        stream_.read_message_max(online::max_reply_bytes);
        stream_.auto_fragment(false);
        stream_.async_handshake(answer_, server_.authority(), server_.socket_path(), [this](error_code error) {
            if (error == beast::websocket::error::upgrade_declined) return end(refusal(answer_.result_int()));
            if (error) return end(cause_of(error));
            if (hung_up()) return end(closed);
            deadline_.cancel();
            may_write_ = true;
            read();
            write();
        });
    }

    void read() {
        stream_.async_read(incoming_, [this](error_code error, std::size_t bytes) {
            if (error) return end(cause_of(error));
            deliver(beast::buffers_to_string(incoming_.data()));
            incoming_.consume(bytes);
            failed() ? io_.stop() : read();
        });
    }

    void write() {
        if (!may_write_) return;
        const bool last = hung_up();  // Asked first, since a message may be left just before the game hangs up.
        outgoing_ = next_to_send();
        may_write_ = !outgoing_ && !last;
        if (outgoing_) {
            // After an error the reading goes on to its own, since the server may have said why it closed.
            stream_.async_write(asio::buffer(*outgoing_), [this](error_code error, std::size_t /*bytes*/) {
                may_write_ = !error;
                write();
            });
        } else if (last) {
            stream_.async_close(beast::websocket::close_code::normal, [this](error_code /*error*/) { end(closed); });
        }
    }

    void give_up_after(std::chrono::seconds span) {
        deadline_.expires_after(span);
        deadline_.async_wait([this](error_code cancelled) {
            if (!cancelled) end(no_answer);
        });
    }

    void end(std::string cause) {
        fail(std::move(cause));
        io_.stop();
    }

    static std::string cause_of(error_code error) {
        if (error == asio::error::connection_refused) return nothing_listens;
        if (error == beast::websocket::error::message_too_big) return too_long;
        const bool ended = error == beast::websocket::error::closed || error == asio::error::eof ||
                           error == asio::error::connection_reset || error == asio::ssl::error::stream_truncated ||
                           error == beast::http::error::end_of_stream;
        return ended ? closed : error.message();
    }

    online::Address server_;
    asio::io_context io_{1};
    asio::steady_timer deadline_{io_};
    beast::websocket::stream<Transport, false> stream_{io_};
    beast::websocket::response_type answer_;
    beast::flat_buffer incoming_;
    std::optional<std::string> outgoing_;
    bool may_write_ = false;  // It is open, and no write is under way.
};

}  // namespace

std::unique_ptr<online::Socket> dial(const online::Address& server) {
    return Connection::start(std::make_shared<BeastConnection>(server));
}

}  // namespace roomfall::platform
