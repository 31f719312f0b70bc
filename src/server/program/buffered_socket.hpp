#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/role.hpp>
#include <utility>

namespace roomfall::server {

// With the executor named, Asio need not hide it behind a virtual call for each operation.
using TcpSocket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, boost::asio::io_context::executor_type>;

// What a WebSocket stands on: a socket whose writes only add to a buffer, and so are whole, and never wait or fail.
//
// The hub can then send at any moment, with no queue of operations, and all that one player is sent in a turn of the
// loop leaves in one system call. Those calls are most of what a message costs, so the busier the server is, the less
// each message costs. The owner empties the buffer, and cuts off a reader who lets it grow.
class BufferedSocket {
public:
    using executor_type = TcpSocket::executor_type;
    using ErrorCode = boost::system::error_code;

    class Owner {
    public:
        virtual void wrote() = 0;
        virtual void reads() = 0;

    protected:
        ~Owner() = default;
    };

    BufferedSocket(TcpSocket& socket, Owner& owner) : socket_(socket), owner_(owner) {}

    boost::beast::flat_buffer& unsent() { return unsent_; }

    // The rest is what Beast asks of a stream.
    executor_type get_executor() { return socket_.get_executor(); }
    TcpSocket& next_layer() { return socket_; }

    template <typename Buffers, typename Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        owner_.reads();
        socket_.async_read_some(buffers, std::forward<Handler>(handler));
    }

    // Beast writes at once only to a stream that claims these too. Nothing calls them.
    template <typename Buffers>
    std::size_t read_some(const Buffers& buffers);
    template <typename Buffers>
    std::size_t read_some(const Buffers& buffers, ErrorCode& error);

    template <typename Buffers>
    std::size_t write_some(const Buffers& buffers) {
        const std::size_t size = boost::asio::buffer_copy(unsent_.prepare(boost::asio::buffer_size(buffers)), buffers);
        unsent_.commit(size);
        owner_.wrote();
        return size;
    }

    template <typename Buffers>
    std::size_t write_some(const Buffers& buffers, ErrorCode& error) {
        error = {};
        return write_some(buffers);
    }

    template <typename Buffers, typename Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        const std::size_t size = write_some(buffers);
        boost::asio::post(get_executor(),
                          boost::beast::bind_front_handler(std::forward<Handler>(handler), ErrorCode{}, size));
    }

    // The owner closes the socket, once the buffer is empty.
    template <typename Handler>
    friend void async_teardown(boost::beast::role_type, BufferedSocket& socket, Handler&& handler) {
        boost::asio::post(socket.get_executor(),
                          boost::beast::bind_front_handler(std::forward<Handler>(handler), ErrorCode{}));
    }

private:
    TcpSocket& socket_;
    Owner& owner_;
    boost::beast::flat_buffer unsent_;
};

}  // namespace roomfall::server
