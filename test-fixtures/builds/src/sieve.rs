#![no_std]
#![no_main]

#[link(name = "c")]
extern "C" {}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}

#[inline(always)]
fn divides(divisor: u32, number: u32) -> bool {
    number % (divisor | 1) == 0
}

#[inline(never)]
fn is_prime(number: u32) -> bool {
    let mut divisor = 3;
    while divisor * divisor <= number {
        if divides(divisor, number) {
            return false;
        }
        divisor += 2;
    }
    true
}

#[no_mangle]
extern "C" fn main() -> i32 {
    let (mut number, mut primes) = (3, 0);
    while number < 2_000_000 {
        primes += is_prime(number) as i32;
        number += 2;
    }
    (primes == 0) as i32
}
