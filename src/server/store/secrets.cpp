#include "server/store/secrets.hpp"

#include <sodium.h>

#include <vector>

#include "formats/text.hpp"

namespace roomfall::server {
namespace {

std::string as_hex(const std::vector<unsigned char>& bytes) {
    std::string digits(2 * bytes.size() + 1, '\0');
    sodium_bin2hex(digits.data(), digits.size(), bytes.data(), bytes.size());
    digits.pop_back();
    return digits;
}

}  // namespace

bool start_secrets() { return sodium_init() >= 0; }

std::string random_hex(std::size_t bytes) {
    std::vector<unsigned char> random(bytes);
    randombytes_buf(random.data(), random.size());
    return as_hex(random);
}

std::uint32_t random_seed() { return randombytes_random(); }

std::string token_hash(std::string_view token) {
    const std::string plain = formats::lower_case(formats::trimmed(token));
    std::vector<unsigned char> hash(crypto_generichash_BYTES);
    crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(plain.data()), plain.size(),
                       nullptr, 0);
    return as_hex(hash);
}

}  // namespace roomfall::server
