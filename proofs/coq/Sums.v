(* Finite sums over lists, and the few facts about them and about ln that the proofs share. *)
Require Import Reals List Lra Permutation.
Open Scope R_scope.

Fixpoint sum {A} (f : A -> R) (l : list A) : R :=
  match l with nil => 0 | a :: rest => f a + sum f rest end.

Lemma sum_ext {A} (f g : A -> R) l : (forall a, In a l -> f a = g a) -> sum f l = sum g l.
Proof. induction l; simpl; intros H; [reflexivity | rewrite H, IHl; auto]. Qed.

Lemma sum_le {A} (f g : A -> R) l : (forall a, In a l -> f a <= g a) -> sum f l <= sum g l.
Proof. induction l; simpl; intros H; [lra | apply Rplus_le_compat; auto]. Qed.

Lemma sum_plus {A} (f g : A -> R) l : sum (fun a => f a + g a) l = sum f l + sum g l.
Proof. induction l; simpl; lra. Qed.

Lemma sum_scale {A} c (f : A -> R) l : sum (fun a => c * f a) l = c * sum f l.
Proof. induction l; simpl; lra. Qed.

Lemma sum_const {A} c (l : list A) : sum (fun _ => c) l = INR (length l) * c.
Proof. induction l; [simpl; lra | cbn [sum length]; rewrite S_INR; lra]. Qed.

Lemma sum_map {A B} (f : B -> R) (g : A -> B) l : sum f (map g l) = sum (fun a => f (g a)) l.
Proof. induction l; simpl; lra. Qed.

Lemma sum_nonneg {A} (f : A -> R) l : (forall a, In a l -> 0 <= f a) -> 0 <= sum f l.
Proof. intros H. apply sum_le in H. rewrite sum_const in H. lra. Qed.

Lemma sum_swap {A B} (f : A -> B -> R) xs ys :
  sum (fun x => sum (f x) ys) xs = sum (fun y => sum (fun x => f x y) xs) ys.
Proof. induction xs; simpl; [rewrite sum_const | rewrite sum_plus, IHxs]; lra. Qed.

Lemma sum_shuffle {A} (f : A -> R) l l' : Permutation l l' -> sum f l = sum f l'.
Proof. induction 1; simpl; lra. Qed.

(* 1 if the statement holds, and otherwise 0. *)
Definition holds {P Q} (test : {P} + {Q}) : R := if test then 1 else 0.

(* Linearity, in the form in which it is used. *)
Lemma sum_linear {A} (h f g : A -> R) a b l :
  (forall x, In x l -> h x = a * f x + b * g x) -> sum h l = a * sum f l + b * sum g l.
Proof. intros H. rewrite (sum_ext _ _ _ H), sum_plus, !sum_scale. reflexivity. Qed.

Lemma combine_maps {A B D} (f : A -> B) (g : A -> D) l : combine (map f l) (map g l) = map (fun a => (f a, g a)) l.
Proof. induction l; simpl; congruence. Qed.

Lemma length_positive {A} (l : list A) : l <> nil -> 0 < INR (length l).
Proof. destruct l; [congruence | intros _; apply lt_0_INR, Nat.lt_0_succ]. Qed.

(* ln lies below its tangent at a. Every maximum of a likelihood here comes from this. *)
Lemma ln_tangent a b : 0 < a -> 0 < b -> a * (ln b - ln a) <= b - a.
Proof.
  intros Ha Hb. pose proof (exp_ineq1_le (ln b - ln a)) as H.
  unfold Rminus in H. rewrite exp_plus, exp_Ropp, !exp_ln in H by assumption.
  replace (b - a) with (a * (b * / a - 1)) by (field; lra). apply Rmult_le_compat_l; lra.
Qed.
