#include "loopback_socket.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <unistd.h>

#include <array>
#include <utility>

namespace roomfall::load {
namespace {

// A frame's first byte, with the bit that says that it is the last of its message.
constexpr char text_frame = '\x81';
constexpr char ping_frame = '\x89';
constexpr char pong_frame = '\x8a';
// In its second.
constexpr std::size_t masked = 0x80;
constexpr std::size_t length_in_two_bytes = 126;

constexpr std::string_view handshake =
    "GET /ws HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n";

}  // namespace

LoopbackSocket::LoopbackSocket(int epoll, std::uint16_t port, Hear hear)
    : file_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)), hear_(std::move(hear)) {
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    const int yes = 1;
    epoll_event event{EPOLLIN, {.ptr = this}};
    if (connect(file_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
        setsockopt(file_, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes) != 0 ||
        epoll_ctl(epoll, EPOLL_CTL_ADD, file_, &event) != 0)
        close();
    write(handshake);
}

void LoopbackSocket::send(std::string_view message) { frame(text_frame, message); }

void LoopbackSocket::read() {
    static std::array<char, 64 << 10> buffer;
    const ssize_t count = recv(file_, buffer.data(), buffer.size(), MSG_DONTWAIT);
    if (count <= 0) return close();
    received_.append(buffer.data(), count);

    std::string_view rest = received_;
    if (!upgraded_) {
        const std::size_t end = rest.find("\r\n\r\n");
        if (end == std::string_view::npos) return;
        if (!rest.starts_with("HTTP/1.1 101")) return close();
        rest.remove_prefix(end + 4);
        upgraded_ = true;
        write(std::exchange(unsent_, {}));
    }
    while (rest.size() >= 2) {
        std::size_t length = static_cast<unsigned char>(rest[1]);
        const std::size_t header = length < length_in_two_bytes ? 2 : length == length_in_two_bytes ? 4 : 10;
        if (rest.size() < header) break;
        if (header > 2) length = 0;
        for (const char byte : rest.substr(2, header - 2)) length = length << 8 | static_cast<unsigned char>(byte);
        if (rest.size() < header + length) break;
        if (rest[0] == text_frame) {
            hear_(rest.substr(header, length));
        } else if (rest[0] == ping_frame) {
            frame(pong_frame, rest.substr(header, length));
        } else {
            return close();
        }
        rest.remove_prefix(header + length);
    }
    received_.erase(0, received_.size() - rest.size());
}

// With a mask of zeros, which the server must apply like any other. No request here has 64 KB.
void LoopbackSocket::frame(char opcode, std::string_view payload) {
    unsent_ += opcode;
    unsent_ += static_cast<char>(masked | std::min(payload.size(), length_in_two_bytes));
    if (payload.size() >= length_in_two_bytes)
        unsent_ += {static_cast<char>(payload.size() >> 8), static_cast<char>(payload.size())};
    unsent_.append(4, '\0').append(payload);
    if (!upgraded_) return;
    write(unsent_);
    unsent_.clear();
}

// If the kernel's buffer is full, the server has not read for minutes.
void LoopbackSocket::write(std::string_view bytes) {
    if (::send(file_, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL) != std::ssize(bytes)) close();
}

void LoopbackSocket::close() {
    if (open()) ::close(std::exchange(file_, -1));
}

}  // namespace roomfall::load
